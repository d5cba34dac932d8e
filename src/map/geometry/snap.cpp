#include "map/geometry/snap.hpp"

#include <boost/container/small_vector.hpp>

namespace roadstar {
namespace {

constexpr double kBetterRoadWithin = 25;
constexpr double kBetterRoadNearCentre = 500;
constexpr double kBetterRoadFactor = 3;
constexpr double kTownWithin = 30'000;

// On street maps.
constexpr double kAboveTunnel = 1;
constexpr double kHalfCarriageway = 8;
constexpr double kOwnStreetWithin = 200;
constexpr double kWayOutOfIsland = 250;
constexpr double kWayOutOfFragment = 1000;
// The strength of about 2 km of streets.
constexpr float kFragmentDegrees = 0.05F;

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
  const auto line = map.line(DirectedRoad::of(hit.road, false));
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

// The hits within `reach`, and within `margin` of the nearest road that is enough; the nearest first.
template <class IsEnough>
Hits hits_around(const RoadMap& map, const geo::LocalFrame& frame, double reach, double margin,
                 IsEnough is_enough) {
  Hits hits;
  const auto visit = [&](std::uint32_t road) {
    const Hit hit = hit_on(map, frame, RoadId{road});
    if (hit.distance <= reach) hits.push_back(hit);
    if (is_enough(hit)) reach = std::min(reach, hit.distance + margin);
    return reach;
  };
  map.road_tree().around(frame, std::cref(visit));
  hits.erase(std::remove_if(hits.begin(), hits.end(), [&](const Hit& hit) { return hit.distance > reach; }),
             hits.end());
  std::sort(hits.begin(), hits.end(), nearer);
  return hits;
}

// Chooses among the roads around one point.
class Snapper {
 public:
  Snapper(const RoadMap& map, geo::Point point, double within)
      : map_(map), point_(point), frame_(map.surface(), point), same_(tolerance(map)), within_(within) {}

  std::optional<Location> snap(Spot spot) {
    if (!find_nearest()) return std::nullopt;
    const Hit nearest = chosen_;
    if (nearest.distance > within_ || component_length(nearest) >= map_.component_lengths().greatest)
      return location();
    if (spot == Spot::centre || !map_.is(MapKind::streets)) {
      if (spot == Spot::centre || nearest.distance > same_)
        find_strongest(spot == Spot::centre ? kBetterRoadNearCentre : kBetterRoadWithin);
      return location();
    }

    Location own = location();
    const bool is_fragment = component_length(nearest) < kFragmentDegrees;
    // A trap has streets all round it, but what lies beside a true island may be over the sea.
    const bool is_trap = !is_fragment && map_.component_of(nearest.road) == map_.main_component();
    find_strongest(is_fragment || is_trap ? kWayOutOfFragment : kWayOutOfIsland);
    if (chosen_.road == nearest.road) return own;
    const auto choices =
        std::make_shared<const std::array<Location, 2>>(std::array{std::move(own), location()});
    // A query with one end, such as a reach, has no trip to choose by.
    const bool moves =
        is_fragment || (nearest.distance > same_ && chosen_.distance <= reach(kBetterRoadWithin, nearest));
    Location usual = (*choices)[moves ? 1 : 0];
    usual.choices = choices;
    return usual;
  }

 private:
  [[nodiscard]] float component_length(const Hit& hit) const { return map_.component_lengths()[hit.road]; }
  [[nodiscard]] double reach(double least, const Hit& nearest) const {
    return std::min(within_, std::max(least, kBetterRoadFactor * nearest.distance));
  }

  // Whether the point can be a door on the road, or else is a traveller who is on it.
  [[nodiscard]] bool is_way_in(const Hit& hit) const {
    const Road& road = map_.road(hit.road);
    if (!map_.is(MapKind::streets)) return true;
    if (road.has(Road::kTunnel)) return hit.distance <= kAboveTunnel;
    return hit.distance <= kHalfCarriageway ||
           !(road.has(Road::kFerry) || road.has(Road::kMotorway) || road.has(Road::kNoFrontage));
  }

  bool find_nearest() {
    hits_ = hits_around(map_, frame_, geo::Box::kFar, same_, [](const Hit& /*hit*/) { return true; });
    if (hits_.empty()) return false;
    chosen_ = hits_.front();
    if (is_way_in(chosen_) || chosen_.distance > within_) return true;
    const auto is_street = [&](const Hit& hit) { return is_way_in(hit); };
    hits_ = hits_around(map_, frame_, reach(kOwnStreetWithin, chosen_), same_, is_street);
    if (const auto street = std::ranges::find_if(hits_, is_street); street != hits_.end()) chosen_ = *street;
    return true;
  }

  void find_strongest(double least_reach) {
    hits_ = hits_around(map_, frame_, reach(least_reach, chosen_), same_, [&](const Hit& hit) {
      return component_length(hit) >= map_.component_lengths().greatest && is_way_in(hit);
    });
    const auto rank = [&](const Hit& hit) { return std::pair(component_length(hit), is_way_in(hit)); };
    for (const Hit& hit : hits_) {
      if (rank(hit) > rank(chosen_)) chosen_ = hit;
    }
  }

  // On the chosen road, and on any other that is drawn over it between the same nodes.
  [[nodiscard]] Location location() const {
    Location location = location_of(map_, chosen_, point_);
    for (const Hit& hit : hits_) {
      if (location.at_node()) break;
      if (hit.road == chosen_.road || !same_ends(map_.road(hit.road), map_.road(chosen_.road))) continue;
      const Location twin = location_of(map_, hit, point_);
      if (!twin.at_node() && geo::distance(map_.surface(), twin.point, location.point) <= same_) {
        location.on_roads.push_back(twin.on_roads.front());
      }
    }
    return location;
  }

  const RoadMap& map_;
  geo::Point point_;
  geo::LocalFrame frame_;
  double same_;
  double within_;
  Hits hits_;
  Hit chosen_;
};

// An overview's lines are not where its roads run, so a near town stands for a point better than a line does.
std::optional<Location> snap_to_town(const RoadMap& map, geo::Point point) {
  const geo::LocalFrame frame(map.surface(), point);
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
  if (auto town = map.is(MapKind::overview) ? snap_to_town(map, point) : std::nullopt) return town;
  return Snapper(map, point, within).snap(spot);
}

std::vector<Location> choose_all(std::span<const Location> stops, std::size_t choice) {
  std::vector<Location> chosen;
  chosen.reserve(stops.size());
  for (const Location& stop : stops) chosen.push_back(stop.choice(choice));
  return chosen;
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
