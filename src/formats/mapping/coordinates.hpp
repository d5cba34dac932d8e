#pragma once

#include "formats/gis/projection.hpp"
#include "formats/mapping/draft.hpp"
#include "formats/mapping/record.hpp"

namespace roadstar::formats {

// The point in the four fields from `lat` on (lat, lon, x, y), or in a node's pair; else unknown.
geo::Point position_of(const Record& record, Meaning lat, Draft& draft);

// Whether every coordinate could be in degrees.
bool fits_earth(Draft& draft);

// Decides whether the map is on the earth or on a plane, and turns projected coordinates into degrees.
void settle_coordinates(Draft& draft);

}  // namespace roadstar::formats
