#pragma once

#include <string>
#include <vector>

#include "map/graph.hpp"
#include "map/road.hpp"

namespace roadstar {

struct RoadPoint {
  RoadId road;
  double fraction;  // of the road's length, from its `from` node

  bool operator==(const RoadPoint&) const = default;
};

// Where a route starts or ends: at a node, or in the middle of a road.
struct Location {
  NodeId node = NodeId::none;
  // The road that it snapped to. A street drawn once for each direction is several roads.
  std::vector<RoadPoint> on_roads;
  geo::Point point;
  bool snapped = false;
  double moved = 0;                // from the point that was asked for, in metres or the plane's unit
  std::string name;                // what to call it
  PlaceId place = PlaceId::none;   // the one that a name stood for
  std::vector<PlaceId> namesakes;  // the other places that the user's text could have meant
  // For a stop under turn rules, the one way of passing it: a state of the node, or an arc of the road.
  std::uint32_t approach = kNone;

  [[nodiscard]] bool at_node() const { return node != NodeId::none; }
  // As a place that could not be found is. Nothing leads to it or from it.
  [[nodiscard]] bool is_nowhere() const { return !at_node() && on_roads.empty(); }
  [[nodiscard]] bool same_spot(const Location& other) const {
    return node == other.node && (at_node() || on_roads == other.on_roads);
  }
};

}  // namespace roadstar
