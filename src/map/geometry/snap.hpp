#pragma once

#include <boost/container/static_vector.hpp>
#include <optional>

#include "map/road_map.hpp"
#include "roadstar/location.hpp"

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

// The choices to try for a trip's two ends, the nearest first.
inline auto choices_for(const Location& from, const Location& to) {
  boost::container::static_vector<std::pair<std::size_t, std::size_t>, 4> pairs;
  for (std::size_t i = 0; i < from.choice_count(); ++i) {
    for (std::size_t j = 0; j < to.choice_count(); ++j) pairs.emplace_back(i, j);
  }
  if (pairs.size() == 4 &&
      (*from.choices)[1].moved + (*to.choices)[0].moved < (*from.choices)[0].moved + (*to.choices)[1].moved)
    std::swap(pairs[1], pairs[2]);
  return pairs;
}

// The same choice of each stop that has any.
std::vector<Location> choose_all(std::span<const Location> stops, std::size_t choice);

// The nearest point of each of the nearest roads, the nearest first.
std::vector<Location> nearest_roads(const RoadMap& map, geo::Point point, std::size_t count);

// A node on the location's road, which tells its part of the map.
NodeId node_near(const RoadMap& map, const Location& location);

inline bool in_one_component(const RoadMap& map, const Location& a, const Location& b) {
  return map.components()[node_near(map, a)] == map.components()[node_near(map, b)];
}

}  // namespace roadstar
