#pragma once

#include <functional>
#include <string_view>

#include "map/road_map.hpp"
#include "output/syntax/format.hpp"

namespace roadstar::output {

// Writes the whole map, piece by piece, in the JSON map format or as GeoJSON. Read back, either has the
// same towns, roads and costs, with `metric` as its default. Turn rules are not kept.
void write_map(const RoadMap& map, const Metric& metric, Format format,
               const std::function<void(std::string_view)>& write);

}  // namespace roadstar::output
