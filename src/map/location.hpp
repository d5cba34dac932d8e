#pragma once

#include <string>
#include <vector>

#include "map/road.hpp"

namespace roadstar {

struct RoadPoint {
  RoadId road;
  double fraction;  // of the road's length, from its `from` node
};

// Where a route starts or ends: at a node, or in the middle of a road.
struct Location {
  NodeId node = NodeId::none;
  // The road that it snapped to. A street drawn once for each direction is several roads.
  std::vector<RoadPoint> on_roads;
  geo::Point point;
  bool snapped = false;
  double moved = 0;  // from the point that was asked for, in metres or the plane's unit
  std::string name;  // what to call it

  [[nodiscard]] bool at_node() const { return node != NodeId::none; }
};

}  // namespace roadstar
