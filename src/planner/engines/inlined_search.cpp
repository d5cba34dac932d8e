#include "planner/engines/search_engine.hpp"

namespace roadstar {

search::Outcome<StateId> inlined_search(const RouteSpace& space, const std::optional<StraightLine>& heuristic,
                                        search::Workspace<RouteSpace>& work, const search::Limits& limits) {
  if (heuristic) return search::best_first(space, search::AStarPriority{}, *heuristic, work, limits);
  return search::best_first(space, search::AStarPriority{}, search::ZeroHeuristic{}, work, limits);
}

search::Outcome<StateId> inlined_search(const RouteSpace& space, hierarchy::Potential& potential,
                                        search::Workspace<RouteSpace>& work, const search::Limits& limits) {
  const auto heuristic = [&](StateId state) { return state < space.mid_road_start() ? potential(state) : 0; };
  return search::best_first(space, search::AStarPriority{}, heuristic, work, limits);
}

}  // namespace roadstar
