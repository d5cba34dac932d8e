#pragma once

#include <string>

#include "output/syntax/format.hpp"
#include "planner/queries/queries.hpp"

namespace roadstar::output {

// Each band's area and, unless `areas_only`, its roads and the towns.
std::string reach_geojson(const Reach& reach, bool areas_only = false);
std::string reach_svg(const Reach& reach);

// "Within 10 min of Valletta"
std::string reach_title(const Reach& reach, const Reach::Band& band);

}  // namespace roadstar::output
