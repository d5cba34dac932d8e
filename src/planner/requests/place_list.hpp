#pragma once

#include "formats/text/input.hpp"
#include "map/road_map.hpp"
#include "roadstar/atlas.hpp"
#include "roadstar/location.hpp"

namespace roadstar {

struct PlaceList {
  std::vector<std::string> labels;
  std::vector<Location> locations;  // that of a bad row is nowhere
  std::vector<std::string> errors;  // one for each bad row
};

// A column `place`, or `lat` and `lon`, or a single column without a header.
PlaceList read_place_list(const Atlas& atlas, const std::string& path);

}  // namespace roadstar
