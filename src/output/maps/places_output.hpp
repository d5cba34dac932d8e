#pragma once

#include <span>
#include <string>

#include "map/road_map.hpp"
#include "output/syntax/format.hpp"

namespace roadstar::output {

// As text, JSON, CSV or GeoJSON.
std::string write_places(const RoadMap& map, std::span<const PlaceId> places, Format format,
                         const Style& style = {});

}  // namespace roadstar::output
