#pragma once

#include <vector>

#include "map/road_map.hpp"

namespace roadstar::output {

// Positions on a plane for a map that has none, with nodes about as far apart as the roads between them
// cost. Fails on a map of more than 2,000 nodes.
std::vector<geo::Point> lay_out(const RoadMap& map);

}  // namespace roadstar::output
