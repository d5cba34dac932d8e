#include "base/error.hpp"
#include "base/quantile.hpp"
#include "base/text.hpp"
#include "base/units.hpp"
#include "check/kinds.hpp"
#include "geo/point_text.hpp"
#include "map/geometry/gaps.hpp"

namespace roadstar::checks {
namespace {

geo::Point swapped(geo::Point point) { return {point.y, point.x}; }

double straight_line(const RoadMap& map, RoadId id) {
  const geo::Point from = map.point(map.road(id).from);
  const geo::Point to = map.point(map.road(id).to);
  return from.known() && to.known() ? geo::distance(map.surface(), from, to) : 0;
}

// Nearly as long as the straight line, and far quicker to measure; infinite unless every node has a position.
double about_straight_line(const RoadMap& map, RoadId id) {
  if (!map.positioned()) return geo::Box::kFar;
  const geo::Positions& positions = map.positions();
  const auto vector = [&](NodeId node) { return positions.vectors[map.topology().node_states[index(node)]]; };
  constexpr double kGridError = 2;
  return (positions.distance(vector(map.road(id).from), vector(map.road(id).to)) + kGridError) *
         positions.step;
}

// In the direction that is open, and the cheaper if both are.
Cost least_cost(const RoadMap& map, const Metric& metric, RoadId road) {
  Cost least = kUnreachable;
  for (const bool backward : {false, true}) {
    if (map.road(road).open(backward))
      least = std::min(least, RoadMap::costs(metric).cost(DirectedRoad::of(road, backward)));
  }
  return least;
}

// How far one unit of cost goes, if the costs are lengths: by their unit, or else by their look.
std::optional<double> unit_size(const RoadMap& map, const Metric& metric) {
  const auto unit = unit_named(metric.unit);
  const bool on_earth = map.surface() == geo::Surface::earth;
  if (unit && unit->quantity == Quantity::length && on_earth) return unit->size;
  if (!metric.unit.empty() && !(unit && unit->quantity == Quantity::length)) return std::nullopt;
  std::vector<double> detours;
  for (std::uint32_t road = 0; road < map.road_count(); road += map.road_count() / 1000 + 1) {
    const double straight = straight_line(map, RoadId{road});
    if (straight > 0) detours.push_back(metric.value(least_cost(map, metric, RoadId{road})) / straight);
  }
  const double detour = median(std::move(detours));
  for (const double size : {1.0, on_earth ? 1000.0 : 1.0}) {
    if (detour * size > 0.99 && detour * size < 2) return size;
  }
  return std::nullopt;
}

geo::Point typical_point(const RoadMap& map) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (std::uint32_t node = 0; node < map.node_count(); node += map.node_count() / 1000 + 1) {
    if (!map.point(NodeId{node}).known()) continue;
    xs.push_back(map.point(NodeId{node}).x);
    ys.push_back(map.point(NodeId{node}).y);
  }
  return {median(std::move(xs)), median(std::move(ys))};
}

// Between towns a road is drawn straight wherever it runs, so crossings within a part mean nothing.
bool is_town_to_town(const RoadMap& map) {
  for (const RoadId id : map.roads()) {
    const Road& road = map.road(id);
    if (!map.shape(id).empty() || map.name(road.from).empty() || map.name(road.to).empty()) return false;
  }
  return true;
}

}  // namespace

Finding near_ends(const SegmentTree& segments, double gap) {
  const RoadMap& map = segments.map();
  Finding finding{"near_ends", "Ends that nearly touch a road"};
  const std::string_view unit = map.surface() == geo::Surface::earth ? " m" : "";
  const std::vector<Gap> gaps = find_gaps(segments, gap);
  for (const Gap& each : gaps) {
    finding.error |= map.components()[each.node] != map.component_of(each.road);
    finding.add(map.point(each.node), [&] {
      return fmt::format("a gap of {:.3g}{} between {} and {}", each.width, unit, quote(map.label(each.node)),
                         road_text(map, each.road));
    });
  }
  if (!gaps.empty())
    finding.remedy = fmt::format(OPTION("join={:g}") " closes them all.", join_for(gaps.back().width));
  return finding;
}

Finding crossings(const SegmentTree& segments) {
  const RoadMap& map = segments.map();
  Finding finding{"crossings", "Lines that cross without a junction",
                  "Unless it is a bridge or a tunnel, give both lines the point."};
  const bool schematic = is_town_to_town(map);
  if (schematic && map.components().count == 1) return finding;
  for (const Crossing& crossing : find_crossings(segments)) {
    const bool apart = map.component_of(crossing.first) != map.component_of(crossing.second);
    if (schematic && !apart) continue;
    finding.error |= apart;
    finding.add(crossing.point, [&] {
      return fmt::format("{} crosses {}", road_text(map, crossing.first), road_text(map, crossing.second));
    });
  }
  return finding;
}

Finding costs_below_straight_line(const RoadMap& map, const Metric& metric) {
  // Lengths that were measured on a sphere fall short by up to 0.56%.
  constexpr double kLeastShare = 0.994;
  constexpr double kSurelyEnough = 1.001;
  Finding finding{"below_straight_line", "Costs below the straight line",
                  "Routes stay optimal, but check these costs and positions."};
  const auto size = map.is(MapKind::streets) ? std::nullopt : unit_size(map, metric);
  for (std::uint32_t number = 0; size && number < map.road_count(); ++number) {
    const RoadId road{number};
    const Cost cost = least_cost(map, metric, road);
    if (metric.value(cost) >= kSurelyEnough * about_straight_line(map, road) / *size) continue;
    const double straight = straight_line(map, road) / *size;
    if (metric.value(cost + 1) >= kLeastShare * straight) continue;
    finding.add(middle_of(map, road), [&] {
      return fmt::format("{} costs {}, and its ends are {:.5g} apart", road_text(map, road),
                         metric.text_with_unit(cost), straight);
    });
  }
  return finding;
}

Finding swapped_coordinates(const RoadMap& map) {
  // Hardly a road lies north or south of these.
  constexpr double kFarNorth = 71.5;
  constexpr double kFarSouth = -56;
  constexpr double kLongRoad = 100'000;
  Finding finding{"swapped_coordinates", "Coordinates that look swapped",
                  "Swap their latitude and longitude in the file."};
  if (map.surface() != geo::Surface::earth) return finding;
  const geo::Point centre = typical_point(map);
  if ((centre.y > kFarNorth || centre.y < kFarSouth) && swapped(centre).fits_earth()) {
    finding.add(centre, [&] {
      return fmt::format("the whole map lies near a pole; swapped, it is at {}",
                         geo::rounded_text_of(map.surface(), swapped(centre)));
    });
    return finding;
  }
  const auto apart = [](geo::Point a, geo::Point b) { return geo::distance(geo::Surface::earth, a, b); };
  std::vector<bool> reported(map.node_count());
  for (const RoadId id : map.roads()) {
    if (about_straight_line(map, id) < kLongRoad / 2) continue;
    const double length = straight_line(map, id);
    if (length < kLongRoad) continue;
    NodeId stray = map.road(id).from;
    NodeId other = map.road(id).to;
    if (apart(map.point(stray), centre) < apart(map.point(other), centre)) std::swap(stray, other);
    const geo::Point mended = swapped(map.point(stray));
    if (reported[index(stray)] || !mended.fits_earth() || 10 * apart(mended, map.point(other)) > length)
      continue;
    // On a map of long roads this happens by chance, so the node must also be far from the rest.
    if (5 * apart(mended, centre) > apart(map.point(stray), centre)) continue;
    reported[index(stray)] = true;
    finding.error = true;
    finding.add(map.point(stray), [&] {
      return fmt::format("{} is {:.0f} km from {}, and would be near it if swapped", quote(map.label(stray)),
                         length / 1000, quote(map.label(other)));
    });
  }
  return finding;
}

Finding projected_coordinates(const RoadMap& map) {
  constexpr double kFarFromOrigin = 10'000;
  Finding finding{
      "projected_coordinates", "Coordinates that look projected",
      "Name their system, as in " OPTION("crs=EPSG:32633") ", to get metres and to ask by lat,lon."};
  const geo::Point centre = typical_point(map);
  if (map.surface() == geo::Surface::plane &&
      std::max(std::abs(centre.x), std::abs(centre.y)) > kFarFromOrigin) {
    finding.add(centre, [] { return "the map has no coordinate system, and is taken to be on a plane"; });
  }
  return finding;
}

}  // namespace roadstar::checks
