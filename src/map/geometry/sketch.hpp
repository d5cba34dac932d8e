#pragma once

#include "map/road_map.hpp"

namespace roadstar {

// An overview also joins towns past others, and drawing those roads would only hatch the land.
enum class Bypasses { included, left_out };

// Visits the lines of the open roads that may show in a picture of the box, whose longitudes may pass 180, as
// the lines' then do. Roads that together are smaller than `speck` come as one short line, under the most
// important of them, so the work follows the picture's size and not the map's.
void sketch_roads(const RoadMap& map, const geo::Box& box, geo::Point speck,
                  const std::function<void(RoadId, std::span<const geo::Point> line)>& visit,
                  Bypasses bypasses = Bypasses::included);

}  // namespace roadstar
