#pragma once

#include "planner/router.hpp"

namespace roadstar {

// Adds up to `count` routes that a driver would call different, the cheapest first. Each has no loop
// or pointless detour, costs at most 1.3 times the best, and shares at most 70% of its cost with any
// route before it. Fails unless the route is guaranteed best.
void add_alternatives(Router& router, Route& best, std::size_t count);

}  // namespace roadstar
