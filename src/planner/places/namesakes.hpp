#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "map/road_map.hpp"
#include "roadstar/atlas.hpp"
#include "roadstar/location.hpp"

namespace roadstar {

// What one text stands for: a location, or places between which the rest of the trip must decide.
struct Reading {
  std::string_view text;
  std::optional<Location> location;
  std::vector<Namesake> namesakes;
};

// Puts the namesake that is meant first in each reading, and sets its location if it is near a road.
// Says which it took, and fails where that is not clear.
void choose_namesakes(const Atlas& atlas, std::span<Reading> trip);

}  // namespace roadstar
