#include "planner/inlined_search.hpp"

namespace roadstar {

search::Outcome<StateId> inlined_search(const RouteSpace& space, const std::optional<StraightLine>& heuristic,
                                        search::Workspace<RouteSpace>& work, const search::Limits& limits) {
  if (heuristic) return search::best_first(space, search::AStarPriority{}, *heuristic, work, limits);
  return search::best_first(space, search::AStarPriority{}, search::ZeroHeuristic{}, work, limits);
}

}  // namespace roadstar
