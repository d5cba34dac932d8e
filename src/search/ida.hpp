#pragma once

#include <algorithm>

#include "search/best_first.hpp"
#include "search/deepening.hpp"

namespace roadstar::search {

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

// Chooses each round's limit. The textbook's is the least f that was cut off, but with real-valued
// costs that admits one more node per round. So once rounds are too long to follow by hand, the limit
// rises by a stride that aims to double the work.
class LimitSchedule {
 public:
  Cost next(Cost limit, Cost least_cut, std::uint64_t work) {
    if (work >= kShortRound && work < 2 * last_work_) {
      stride_ = std::min(2 * std::max(stride_, least_cut - limit), kUnreachable);
    } else if (work > 4 * last_work_) {
      stride_ /= 2;
    }
    last_work_ = work;
    return std::max(least_cut, std::min(limit + stride_, kUnreachable - 1));
  }

 private:
  static constexpr std::uint64_t kShortRound = 64;
  std::uint64_t last_work_ = 0;
  Cost stride_ = 0;
};

// IDA*. A round whose limit overshoots the cheapest cost runs to its end, so the result stays optimal.
template <Space S, Heuristic<S> H>
Outcome<typename S::State> ida_star(Expander<S>& search, H& heuristic, std::uint64_t memory) {
  Deepening deepening(search, ByEstimate<H>{heuristic}, memory);
  LimitSchedule schedule;
  Cost bound = heuristic(search.space.start());
  for (Cost limit = bound; bound < kUnreachable;) {
    const std::uint64_t before = search.expanded();
    auto round = deepening.run(limit, bound);
    if (round.stopped) return search.end(Status::stopped, bound);
    if (round.solution) return search.end(Status::found, std::move(*round.solution));
    bound = round.least_cut;
    limit = schedule.next(limit, round.least_cut, search.expanded() - before);
  }
  return search.end(Status::no_route);
}

}  // namespace roadstar::search
