#pragma once

#include <string_view>

#include "roadstar/search.hpp"

namespace roadstar::search {

// Its name in prose, such as "Uniform-cost search".
std::string_view title_of(Algorithm algorithm);

// Any letter case; "dijkstra" is uniform-cost. Fails with the list of names.
Algorithm algorithm_named(std::string_view name);

bool uses_heuristic(Algorithm algorithm);

// Whether it adds h to g, so that its guarantee rests on h never overestimating.
bool needs_lower_bound(Algorithm algorithm);

// A*, uniform-cost and greedy search, which are one loop.
bool is_best_first(Algorithm algorithm);

// Whether it orders nodes by their number of steps, whatever those cost.
bool counts_steps(Algorithm algorithm);

// Whether it saves memory by repeating work, and so can run away.
bool bounds_memory(Algorithm algorithm);

}  // namespace roadstar::search
