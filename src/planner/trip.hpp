#pragma once

#include <span>
#include <string>

#include "planner/router.hpp"

namespace roadstar {

// Through the stops in their order. Under turn rules the trip goes on from each stop as it arrived there.
Route route_through(Router& router, std::span<const Location> stops);

// The routes end to end, as the legs of one. The first that was not found stands for the whole.
Route join_legs(const Pricing& pricing, std::vector<Route> legs);

// All that `roadstar route` does: two or more places, and for two of them up to that many alternatives.
Route plan_trip(Router& router, std::span<const std::string> places,
                std::optional<std::size_t> alternatives = std::nullopt);

}  // namespace roadstar
