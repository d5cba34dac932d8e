#pragma once

#include <optional>
#include <vector>

#include "map/road_map.hpp"

namespace roadstar {

// Two roads that cross where neither has a node.
struct Crossing {
  RoadId first;
  RoadId second;
  geo::Point point;
};

std::vector<Crossing> find_crossings(const RoadMap& map);

// The first of these roads that crosses one in that part of the map.
std::optional<Crossing> crossing_with(const RoadMap& map, std::span<const RoadId> roads, std::uint32_t part);

}  // namespace roadstar
