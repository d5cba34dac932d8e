#pragma once

#include <span>

#include "map/roads/network.hpp"

namespace roadstar {

// A node that divides a road at a point of its shape.
struct Cut {
  RoadId road;
  std::uint32_t point;  // counted in the shape
  NodeId node;
};

// Replaces roads with their pieces, which keep the road's id and name and share its costs by length.
// The cuts come in order. A piece whose shape is an unknown point is a gap in the road, and is left out.
void cut_roads(Network& network, std::span<const Cut> cuts);

// Along its shape, gaps not counted; NaN if an end has no position.
double length_of(const Network& network, RoadId road);

// Closes the gaps of up to this width (see find_gaps) with two-way roads, priced by length like the road
// that each leads to. Returns how many.
std::size_t join_gaps(Network& network, double widest);

}  // namespace roadstar
