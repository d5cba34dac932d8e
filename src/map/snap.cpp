#include "map/snap.hpp"

#include <boost/container/small_vector.hpp>

namespace roadstar {
namespace {

constexpr double kBetterRoadWithin = 25;
constexpr double kBetterRoadNearCentre = 500;
constexpr double kBetterRoadFactor = 3;
constexpr double kTownWithin = 30'000;

struct Hit {
  RoadId road{};
  std::size_t segment = 0;
  double fraction = 0;  // of the segment
  double distance = geo::Box::kFar;
};

using Hits = boost::container::small_vector<Hit, 32>;

// Points this close are the same point: a coordinate with six decimals is good to about a decimetre.
double tolerance(const RoadMap& map) {
  return map.surface() == geo::Surface::earth ? 0.1 : std::min(0.1, map.diagonal() * 1e-6);
}

Hit hit_on(const RoadMap& map, const geo::LocalFrame& frame, RoadId road) {
  Hit hit{road};
  std::size_t segment = 0;
  map.for_each_segment(road, [&](geo::Point a, geo::Point b) {
    const auto foot = frame.foot(a, b);
    if (foot.squared_distance < hit.distance) hit = {road, segment, foot.fraction, foot.squared_distance};
    ++segment;
  });
  hit.distance = std::sqrt(hit.distance);
  return hit;
}

bool nearer(const Hit& a, const Hit& b) {
  return std::pair(a.distance, a.road) < std::pair(b.distance, b.road);
}

Location location_of(const RoadMap& map, const Hit& hit, geo::Point asked) {
  const auto line = map.line(Passage::of(hit.road, false));
  const geo::Surface surface = map.surface();
  const geo::Point point = geo::between(surface, line[hit.segment], line[hit.segment + 1], hit.fraction);
  const double before = geo::length(surface, std::span(line).first(hit.segment + 1)) +
                        geo::distance(surface, line[hit.segment], point);
  const double after = geo::distance(surface, point, line[hit.segment + 1]) +
                       geo::length(surface, std::span(line).subspan(hit.segment + 1));

  Location location{.point = point};
  if (std::min(before, after) <= tolerance(map)) {
    location = location_of(map, before <= after ? map.road(hit.road).from : map.road(hit.road).to);
  }
  location.on_roads = {{hit.road, before > 0 ? before / (before + after) : 0}};
  location.snapped = true;
  location.moved = geo::distance(surface, asked, location.point);
  return location;
}

bool same_ends(const Road& a, const Road& b) {
  return std::minmax(a.from, a.to) == std::minmax(b.from, b.to);
}

// The hits within `reach`, and within `margin` of the nearest road of this strength; the nearest first.
Hits hits_around(const RoadMap& map, const geo::LocalFrame& frame, double reach, double margin,
                 std::optional<float> strength = std::nullopt) {
  Hits hits;
  const auto visit = [&](std::uint32_t road) {
    const Hit hit = hit_on(map, frame, RoadId{road});
    if (hit.distance <= reach) hits.push_back(hit);
    if (!strength || map.strengths()[hit.road] >= *strength) reach = std::min(reach, hit.distance + margin);
    return reach;
  };
  map.road_tree().around(frame, std::cref(visit));
  hits.erase(std::remove_if(hits.begin(), hits.end(), [&](const Hit& hit) { return hit.distance > reach; }),
             hits.end());
  std::sort(hits.begin(), hits.end(), nearer);
  return hits;
}

// An overview's lines are not where its roads run, so a near town stands for a point better than a line does.
std::optional<Location> snap_to_town(const RoadMap& map, const geo::LocalFrame& frame, geo::Point point) {
  double reach = kTownWithin;
  NodeId nearest = NodeId::none;
  RoadId its_road{};
  map.road_tree().around(frame, [&](std::uint32_t road) {
    for (const NodeId end : {map.road(RoadId{road}).from, map.road(RoadId{road}).to}) {
      const double distance = std::sqrt(frame.foot(map.point(end), map.point(end)).squared_distance);
      if (std::pair(distance, end) >= std::pair(reach, nearest)) continue;
      std::tie(reach, nearest, its_road) = std::tuple(distance, end, RoadId{road});
    }
    return reach;
  });
  if (nearest == NodeId::none) return std::nullopt;
  Location location = location_of(map, nearest);
  location.on_roads = {{its_road, map.road(its_road).from == nearest ? 0.0 : 1.0}};
  location.snapped = true;
  location.moved = geo::distance(map.surface(), point, location.point);
  return location;
}

}  // namespace

Location location_of(const RoadMap& map, NodeId node) {
  return {.node = node, .point = map.point(node), .name = std::string(map.label(node))};
}

std::optional<Location> snap(const RoadMap& map, geo::Point point, Spot spot, double within) {
  const geo::LocalFrame frame(map.surface(), point);
  if (auto town = map.info().overview ? snap_to_town(map, frame, point) : std::nullopt) return town;
  const double same = tolerance(map);
  auto hits = hits_around(map, frame, geo::Box::kFar, same);
  if (hits.empty()) return std::nullopt;

  Hit chosen = hits.front();
  if (chosen.distance <= within && (chosen.distance > same || spot == Spot::centre) &&
      map.strengths()[chosen.road] < map.strengths().greatest) {
    const double least = spot == Spot::exact ? kBetterRoadWithin : kBetterRoadNearCentre;
    const double reach = std::min(within, std::max(least, kBetterRoadFactor * chosen.distance));
    hits = hits_around(map, frame, reach, same, map.strengths().greatest);
    chosen = std::ranges::max(hits, {}, [&](const Hit& hit) { return map.strengths()[hit.road]; });
  }

  Location location = location_of(map, chosen, point);
  for (const Hit& hit : hits) {
    if (location.at_node()) break;
    if (hit.road == chosen.road || !same_ends(map.road(hit.road), map.road(chosen.road))) continue;
    const Location twin = location_of(map, hit, point);
    if (!twin.at_node() && geo::distance(map.surface(), twin.point, location.point) <= same) {
      location.on_roads.push_back(twin.on_roads.front());
    }
  }
  return location;
}

std::vector<Location> nearest_roads(const RoadMap& map, geo::Point point, std::size_t count) {
  const geo::LocalFrame frame(map.surface(), point);
  std::vector<Hit> hits;
  map.road_tree().around(frame, [&](std::uint32_t road) {
    const Hit hit = hit_on(map, frame, RoadId{road});
    hits.insert(std::ranges::upper_bound(hits, hit, nearer), hit);
    if (hits.size() > count) hits.pop_back();
    return hits.empty() ? 0 : hits.size() < count ? geo::Box::kFar : hits.back().distance;
  });
  std::vector<Location> locations;
  locations.reserve(hits.size());
  for (const Hit& hit : hits) locations.push_back(location_of(map, hit, point));
  return locations;
}

NodeId node_near(const RoadMap& map, const Location& location) {
  return location.at_node() ? location.node : map.road(location.on_roads.front().road).from;
}

}  // namespace roadstar
