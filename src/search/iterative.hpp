#pragma once

#include "search/best_first.hpp"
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

template <class H>
struct ByEstimate {
  H& heuristic;

  static Cost progress(Cost g, Cost /*depth*/) { return g; }
  template <class State>
  [[nodiscard]] Rating rate(State state, Cost g, Cost /*depth*/, Cost parent_f) const {
    const Cost h = heuristic(state);
    const Cost f = AStarPriority{}(g, h, parent_f);
    return {h, f, f};
  }
};

// IDA*. A round whose limit overshoots the cheapest cost runs to its end, so the result stays optimal.
template <Space S, Heuristic<S> H>
Outcome<typename S::State> ida_star(Expander<S>& search, H& heuristic, std::uint64_t memory) {
  // Rounds short enough to follow by hand get the textbook's limits.
  constexpr std::uint64_t kShortRound = 64;
  Deepening deepening(search, ByEstimate<H>{heuristic}, memory);
  LimitSchedule schedule;
  Cost bound = heuristic(search.space.start());
  for (Cost limit = bound; bound < kUnreachable;) {
    const std::uint64_t before = search.expanded();
    auto round = deepening.run(limit, bound);
    if (round.stopped) return search.end(Status::stopped, bound);
    if (round.solution) return search.end(Status::found, std::move(*round.solution));
    bound = round.least_cut;
    const std::uint64_t work = search.expanded() - before;
    limit = work < kShortRound ? bound : schedule.next(limit, bound, work);
  }
  return search.end(Status::no_route);
}

}  // namespace roadstar::search
