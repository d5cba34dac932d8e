#pragma once

#include <unordered_map>
#include <unordered_set>

#include "map/road_map.hpp"

namespace roadstar {

// Today's closures and delays. They only ever raise a cost, so every lower bound on the map still holds.
struct Conditions {
  std::uint16_t closed_flags = 0;  // roads with any of these Road flags
  std::unordered_set<RoadId> closed_roads;
  std::unordered_set<NodeId> closed_nodes;
  std::unordered_map<std::uint32_t, Cost> delays;  // by Passage code, in the cost being minimised

  [[nodiscard]] bool empty() const {
    return closed_flags == 0 && closed_roads.empty() && closed_nodes.empty() && delays.empty();
  }

  [[nodiscard]] bool closes(const RoadMap& map, RoadId id) const {
    if (closed_roads.contains(id)) return true;
    if (closed_flags == 0 && closed_nodes.empty()) return false;
    const Road& road = map.road(id);
    return (road.flags & closed_flags) != 0 || closed_nodes.contains(road.from) ||
           closed_nodes.contains(road.to);
  }

  [[nodiscard]] Cost delay(Passage passage) const {
    const auto found = delays.find(passage.code);
    return found == delays.end() ? 0 : found->second;
  }
};

}  // namespace roadstar
