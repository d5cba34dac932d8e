#pragma once

#include "base/error.hpp"
#include "search/algorithm.hpp"
#include "search/best_first.hpp"

namespace roadstar::search {

struct Settings {
  Limits limits;
};

// Runs the chosen strategy on any space.
template <Space S, Heuristic<S> H, class Observer = NoObserver>
Outcome<typename S::State> run(Algorithm algorithm, const S& space, H&& heuristic, const Settings& settings,
                               Workspace<S>& work, Observer&& observer = {}) {
  switch (algorithm) {
    case Algorithm::astar:
      return best_first(space, AStarPriority{}, heuristic, work, settings.limits, observer);
    case Algorithm::ucs:
      return best_first(space, AStarPriority{}, ZeroHeuristic{}, work, settings.limits, observer);
    case Algorithm::greedy:
      return best_first(space, GreedyPriority{}, heuristic, work, settings.limits, observer);
    default:
      fail("the algorithm {} does not apply here", name_of(algorithm));
  }
}

}  // namespace roadstar::search
