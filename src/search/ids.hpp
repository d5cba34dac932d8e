#pragma once

#include "search/deepening.hpp"

namespace roadstar::search {

// A node at the depth limit is tested for the goal, but not expanded.
template <Space S>
struct ByDepth {
  const S& space;

  static Cost progress(Cost /*g*/, Cost depth) { return depth; }
  [[nodiscard]] Rating rate(typename S::State state, Cost /*g*/, Cost depth, Cost /*parent_f*/) const {
    return {0, depth, space.is_goal(state) ? depth : depth + 1};
  }
};

// Iterative deepening: depth-first search to a depth of 0, 1, 2, ... steps.
template <Space S>
Outcome<typename S::State> iterative_deepening(Expander<S>& search, std::uint64_t memory) {
  Deepening deepening(search, ByDepth<S>{search.space}, memory);
  Cost bound = 0;
  for (Cost limit = 0;; ++limit) {
    auto round = deepening.run(limit, limit);
    if (round.solution) return search.end(Status::found, std::move(*round.solution));
    if (round.stopped) return search.end(Status::stopped, bound);
    if (round.least_cut == kUnreachable) return search.end(Status::no_route);
    bound = limit * round.least_step;
  }
}

}  // namespace roadstar::search
