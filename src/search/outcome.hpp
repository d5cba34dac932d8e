#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <vector>

#include "roadstar/messages.hpp"
#include "roadstar/metric.hpp"
#include "roadstar/search.hpp"

namespace roadstar::search {

template <class State>
struct Solution {
  Cost cost = 0;
  std::vector<State> path;
};

template <class State>
struct Outcome : Report {
  Cost cost = 0;
  std::vector<State> path;              // from the start to the goal, or to where the search is stuck
  std::vector<Solution<State>> others;  // when more than one solution was asked for
};

// Holds one search to its limits, at the price of one comparison per expansion.
class Budget {
 public:
  explicit Budget(const Limits& limits)
      : limits_(&limits),
        most_(limits.max_expansions.value_or(std::numeric_limits<std::uint64_t>::max())),
        next_look_(limits.timeout_seconds ? 0 : std::min(most_, kStride)) {
    if (limits.timeout_seconds) start_ = Clock::now();
  }

  // Ask before each expansion, with the number made so far.
  [[nodiscard]] bool spent(std::uint64_t expanded) { return expanded >= next_look_ && look(expanded); }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::uint64_t kStride = 1024;

  [[gnu::cold]] bool look(std::uint64_t expanded) {
    if (expanded >= most_) return true;
    // Soon at first, so that a short search keeps to a short timeout too.
    next_look_ = std::min(most_, expanded + std::min(expanded + 1, kStride));
    if (limits_->poll) limits_->poll();
    return limits_->timeout_seconds &&
           std::chrono::duration<double>(Clock::now() - start_).count() >= *limits_->timeout_seconds;
  }

  const Limits* limits_;
  std::uint64_t most_;
  std::uint64_t next_look_;
  Clock::time_point start_;
};

}  // namespace roadstar::search
