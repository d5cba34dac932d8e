#pragma once

#include <span>
#include <string>

#include "geo/planar.hpp"
#include "ordering/cycle.hpp"
#include "planner/queries/planner.hpp"
#include "roadstar/atlas.hpp"
#include "weights/dijkstra.hpp"

namespace roadstar {

// Through the stops in their order. Under turn rules the trip goes on from each stop as it arrived there,
// and turns round only if it cannot.
Route route_through(Planner& planner, std::span<const Location> stops);

// The same for a traveller who parks at each stop, so that each leg is the best route between its ends.
Route route_leg_by_leg(Planner& planner, std::span<const Location> stops);

// With all that the request asks for, and a full reason if there is no route.
Route plan_trip(Planner& planner, std::span<const Location> stops);

inline constexpr std::size_t kMostExactStops = 16;
inline constexpr std::size_t kMostStops = 1000;

// The traveller parks at each stop, so each leg is the best route between its ends.
Tour plan_tour(Planner& planner, std::vector<Location> stops, const TourRequest& shape, unsigned threads,
               ordering::Effort effort = ordering::Effort::thorough);

// The limits are numbers in the cost's unit, or carry their own.
Reach reach(Planner& planner, const Location& origin, std::span<const std::string> within, bool reverse);

// The area along a band's roads. Ferries are left out, so that it does not span the water.
std::vector<geo::Polygon> area_of(const Reach& reach, const Reach::Band& band);

// The request's own; or else one that measures what the limits do, by preference the map's default.
const Metric& metric_for(const Atlas& atlas, const ReachRequest& request);

}  // namespace roadstar
