#pragma once

#include <optional>
#include <vector>

#include "map/geometry/segment_tree.hpp"

namespace roadstar {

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

}  // namespace roadstar
