#pragma once

#include "geo/planar.hpp"

namespace roadstar::geo {

// The same area with longitudes within 180 and latitudes within 90 degrees, as GeoJSON wants it. The polygons
// are valid, and their longitudes may run past 180.
std::vector<Polygon> cut_at_antimeridian(std::vector<Polygon> polygons);

}  // namespace roadstar::geo
