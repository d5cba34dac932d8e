#pragma once

#include "map/road_map.hpp"

namespace roadstar {

// Derives from the roads themselves how much a straight line is sure to cost, so that A* is optimal
// in any unit. docs/architecture.md has the argument.
Calibration calibrate(const RoadMap& map, const Metric& metric);

}  // namespace roadstar
