#pragma once

#include <span>
#include <string>

#include "planner/router.hpp"

namespace roadstar {

// Through the stops in their order. Under turn rules the trip goes on from each stop as it arrived there,
// and turns round only if it cannot.
Route route_through(Router& router, std::span<const Location> stops);

// The same for a traveller who parks at each stop, so that each leg is the best route between its ends.
Route route_leg_by_leg(Router& router, std::span<const Location> stops);

// All that `roadstar route` does: two or more places, and for two of them up to that many alternatives.
Route plan_trip(Router& router, std::span<const Location> stops,
                std::optional<std::size_t> alternatives = std::nullopt);
Route plan_trip(Router& router, std::span<const std::string> places,
                std::optional<std::size_t> alternatives = std::nullopt);

}  // namespace roadstar
