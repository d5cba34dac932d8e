#pragma once

#include "formats/gis/projection.hpp"
#include "formats/mapping/plan.hpp"
#include "formats/mapping/record.hpp"

namespace roadstar::formats {

// The point in the four fields from `lat` on (lat, lon, x, y), or in a node's pair; else unknown.
geo::Point position_of(const Record& record, Meaning lat, Draft& draft);

// Whether every coordinate could be in degrees.
bool fits_earth(const Draft& draft);

CoordinatePlan plan_coordinates(const Draft& draft);
void apply(const CoordinatePlan& plan, Draft& draft);

}  // namespace roadstar::formats
