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

// One between two parts of the map. It is found sooner when the smaller part comes first.
std::optional<Crossing> crossing_between(const RoadMap& map, std::uint32_t part, std::uint32_t other_part);

}  // namespace roadstar
