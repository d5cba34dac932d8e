#pragma once

#include "formats/mapping/record.hpp"
#include "formats/text/json_value.hpp"

namespace roadstar::formats {

// A GeoJSON feature, or a bare line.
bool is_feature(Json value);

// Adds a list of points, or a list of such lists, to the record's geometry.
void add_points(Json coordinates, Record& record);
// Gives the record a GeoJSON geometry's point or lines; an area leaves it with none.
void add_geometry(Json geometry, Record& record);

}  // namespace roadstar::formats
