#pragma once

#include <string>

#include "planner/router.hpp"

namespace roadstar {

// Why a route was not found, from what is known without further work.
std::string explain_briefly(const Route& route, const RouteOptions& options);

// Adds to the reason what takes more searching: whether closures are to blame, a gap in the map, and
// namesakes that do have a route. A route that was found stays as it is.
void explain_fully(Router& router, Route& route);

}  // namespace roadstar
