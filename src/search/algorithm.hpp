#pragma once

#include <string_view>

namespace roadstar::search {

enum class Algorithm { astar, ucs, greedy, hill, bfs, dfs, ids, ida, sma, hierarchy };

std::string_view name_of(Algorithm algorithm);

// Any letter case; "dijkstra" is uniform-cost. Fails with the list of names.
Algorithm algorithm_named(std::string_view name);

bool uses_heuristic(Algorithm algorithm);

}  // namespace roadstar::search
