#pragma once

#include <string_view>
#include <vector>

#include "map/conditions.hpp"
#include "planner/atlas.hpp"

namespace roadstar {

// Closes a class of roads ("toll", "ferry", "motorway"), a road by its id, name or number, or a town.
// "road:" or "id:" in front forces a road or a node; "#7" is the map's seventh road.
void avoid(const Atlas& atlas, std::span<const std::string> things, Conditions& conditions);

// For each text, the roads that have it as their id or else as their name or number.
std::vector<std::vector<RoadId>> roads_called(const RoadMap& map, std::span<const std::string> texts);

}  // namespace roadstar
