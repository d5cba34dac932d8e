#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "map/road_map.hpp"

namespace roadstar {

// A node beside a road that it does not touch. Widths are in metres, or in the plane's unit.
struct Gap {
  NodeId node;
  RoadId road;
  std::uint32_t segment;  // of the road's line
  double fraction;        // of that segment
  geo::Point point;       // on the road
  double width;
};

// What --join closes, the narrowest first: the gap from each dead end to the nearest road that is not
// just round the corner, and the gaps between separate parts of the map.
std::vector<Gap> find_gaps(const RoadMap& map, double widest);

// For the message that no route joins two nodes in separate parts: where those parts cross without a
// junction, or else their narrowest gap and the --join that closes it. Empty if they have no positions.
std::string describe_gap(const RoadMap& map, NodeId a, NodeId b);

// A round width that is just enough to close a gap.
double join_for(double width);

}  // namespace roadstar
