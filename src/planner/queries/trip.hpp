#pragma once

#include <span>
#include <string>

#include "planner/queries/planner.hpp"

namespace roadstar {

// Through the stops in their order. Under turn rules the trip goes on from each stop as it arrived there,
// and turns round only if it cannot.
Route route_through(Planner& planner, std::span<const Location> stops);

// The same for a traveller who parks at each stop, so that each leg is the best route between its ends.
Route route_leg_by_leg(Planner& planner, std::span<const Location> stops);

// With all that the request asks for, and a full reason if there is no route.
Route plan_trip(Planner& planner, std::span<const Location> stops);

}  // namespace roadstar
