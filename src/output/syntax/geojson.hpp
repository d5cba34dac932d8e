#pragma once

#include <span>

#include "map/road_map.hpp"
#include "output/syntax/json_writer.hpp"

namespace roadstar::output {

// Opens the collection and its list of features. Fails on a map without coordinates.
void begin_collection(JsonWriter& json, const RoadMap& map);
void end_collection(JsonWriter& json);

// Each opens a feature, writes its geometry and opens its properties; `end_feature` closes both.
void begin_point_feature(JsonWriter& json, geo::Point point);
// A line over the antimeridian is cut there. An empty one has the geometry null.
void begin_line_feature(JsonWriter& json, geo::Surface surface, std::span<const geo::Point> line);
void end_feature(JsonWriter& json);

// GeoJSON wants a line over the antimeridian in two parts. The line has at least one point.
std::vector<std::vector<geo::Point>> cut_at_antimeridian(geo::Surface surface,
                                                         std::span<const geo::Point> line);

void write_points(JsonWriter& json, std::span<const geo::Point> points);

}  // namespace roadstar::output
