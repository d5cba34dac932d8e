#pragma once

#include "map/location.hpp"
#include "planner/atlas.hpp"

namespace roadstar {

struct PlaceList {
  std::vector<std::string> labels;
  std::vector<Location> locations;
};

// A column `place`, or `lat` and `lon`, or a single column without a header.
PlaceList read_place_list(const Atlas& atlas, const std::string& path, const std::string& encoding);

}  // namespace roadstar
