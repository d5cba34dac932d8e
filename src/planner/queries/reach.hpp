#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "geo/outline.hpp"
#include "planner/queries/planner.hpp"
#include "roadstar/atlas.hpp"
#include "weights/dijkstra.hpp"

namespace roadstar {

// The limits are numbers in the cost's unit, or carry their own.
Reach reach(Planner& planner, const Location& origin, std::span<const std::string> within, bool reverse);

// The area along a band's roads. Ferries are left out, so that it does not span the water.
std::vector<geo::Polygon> area_of(const Reach& reach, const Reach::Band& band);

// The request's own; or else one that measures what the limits do, by preference the map's default.
const Metric& metric_for(const Atlas& atlas, const ReachRequest& request);

}  // namespace roadstar
