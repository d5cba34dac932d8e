#pragma once

#include <functional>

#include "base/error.hpp"
#include "search/best_first.hpp"
#include "search/breadth_first.hpp"
#include "search/depth_first.hpp"
#include "search/hill.hpp"
#include "search/iterative.hpp"
#include "search/settings.hpp"
#include "search/sma.hpp"

namespace roadstar::search {

// One type for every heuristic, so that each strategy is compiled once per space.
template <Space S>
using AnyHeuristic = std::function<Cost(typename S::State)>;

template <Space S>
Outcome<typename S::State> run_best_first(Algorithm algorithm, const S& space,
                                          const AnyHeuristic<S>& heuristic, const Settings& settings,
                                          Workspace<S>& work, Recorder& recorder) {
  recorder.on_round();
  if (algorithm == Algorithm::greedy) {
    auto outcome = best_first(space, GreedyPriority{}, heuristic, work, settings.limits, recorder);
    outcome.bound = 0;
    return outcome;
  }
  if (algorithm == Algorithm::astar && settings.weight != 1) {
    auto outcome =
        best_first(space, WeightedPriority{settings.weight}, heuristic, work, settings.limits, recorder);
    outcome.bound = static_cast<Cost>(static_cast<double>(outcome.bound) / settings.weight);
    return outcome;
  }
  const AnyHeuristic<S> zero = ZeroHeuristic{};
  return best_first(space, AStarPriority{}, algorithm == Algorithm::ucs ? zero : heuristic, work,
                    settings.limits, recorder);
}

// Runs the chosen strategy on any space, and adds it to the trace if there is one.
template <Space S>
Outcome<typename S::State> run(Algorithm algorithm, const S& space, const AnyHeuristic<S>& heuristic,
                               const Settings& settings, Workspace<S>& work, Trace* trace = nullptr) {
  if (trace != nullptr) {
    trace->algorithm = algorithm;
    trace->weight = algorithm == Algorithm::astar ? settings.weight : 1;
  }
  Recorder recorder(trace);
  if (is_best_first(algorithm)) return run_best_first(algorithm, space, heuristic, settings, work, recorder);
  const Limits limits = limits_for(algorithm, settings.limits);
  const std::uint64_t memory = settings.memory.value_or(kDefaultMemory);
  Expander search(space, limits, recorder);
  switch (algorithm) {
    case Algorithm::hill:
      return hill_climb(search, heuristic);
    case Algorithm::bfs:
      return BreadthFirst(search, work).run(settings.solutions);
    case Algorithm::dfs:
      return depth_first(search);
    case Algorithm::ids:
      return iterative_deepening(search, memory);
    case Algorithm::ida:
      return ida_star(search, heuristic, memory);
    case Algorithm::sma:
      return sma_star(search, heuristic, memory);
    default:
      fail("the algorithm \"{}\" does not apply here", name_of(algorithm));
  }
}

}  // namespace roadstar::search
