#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "map/geometry/segment_tree.hpp"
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

// The nearest of the tree's roads, if it is within `widest`.
std::optional<Gap> nearest_gap(const RoadMap& map, const geo::BoxTree& roads, NodeId node, double widest);

// What --join closes, the narrowest first: the gap from each dead end to the nearest road that is not
// just round the corner, and the gaps between separate parts of the map.
std::vector<Gap> find_gaps(const SegmentTree& segments, double widest);

// A round width that is just enough to close a gap.
double join_for(double width);

// Two roads that cross where neither has a node.
struct Crossing {
  RoadId first;
  RoadId second;
  geo::Point point;
};

// For each two roads, the crossing that comes first along the lower one.
std::vector<Crossing> find_crossings(const SegmentTree& segments);

// The first of these roads that crosses one in that part of the map.
std::optional<Crossing> crossing_with(const RoadMap& map, std::span<const RoadId> roads, std::uint32_t part);

// For the message that no route joins two nodes in separate parts: where those parts cross without a
// junction, and their narrowest gap with the --join that closes it. Empty if they lie far apart.
std::string describe_separation(const RoadMap& map, NodeId a, NodeId b);

}  // namespace roadstar
