#pragma once

#include <optional>

#include "map/location.hpp"
#include "map/road_map.hpp"

namespace roadstar {

Location location_of(const RoadMap& map, NodeId node);

enum class Spot { exact, centre };

// The nearest point on a road, however far that is; nothing if no road has a position. A point beside a
// badly connected road moves to a better one that is within 25 m, or three times as far.
// The centre of a town is no exact spot, so it moves up to 500 m, even off a road.
// On a street map, a point prefers a street to a tunnel, ferry, motorway or bridge that it is not on; and
// beside a badly connected road it keeps both that road and a better one as its choices.
// No better road is sought farther off than `within`.
// On an overview, a town within 30 km comes before any road.
std::optional<Location> snap(const RoadMap& map, geo::Point point, Spot spot = Spot::exact,
                             double within = geo::Box::kFar);

// The same choice of each stop that has any.
std::vector<Location> choose_all(std::span<const Location> stops, std::size_t choice);

// The nearest point of each of the nearest roads, the nearest first.
std::vector<Location> nearest_roads(const RoadMap& map, geo::Point point, std::size_t count);

// A node on the location's road, which tells its part of the map.
NodeId node_near(const RoadMap& map, const Location& location);

inline bool in_one_part(const RoadMap& map, const Location& a, const Location& b) {
  return map.parts()[node_near(map, a)] == map.parts()[node_near(map, b)];
}

}  // namespace roadstar
