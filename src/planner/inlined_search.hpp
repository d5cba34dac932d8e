#pragma once

#include <optional>

#include "hierarchy/potential.hpp"
#include "map/route_space.hpp"
#include "map/straight_line.hpp"
#include "search/best_first.hpp"

namespace roadstar {

// A*, or without a heuristic uniform-cost search: the one loop, compiled for speed in a file of its own.
search::Outcome<StateId> inlined_search(const RouteSpace& space, const std::optional<StraightLine>& heuristic,
                                        search::Workspace<RouteSpace>& work, const search::Limits& limits);
search::Outcome<StateId> inlined_search(const RouteSpace& space, hierarchy::Potential& potential,
                                        search::Workspace<RouteSpace>& work, const search::Limits& limits);

}  // namespace roadstar
