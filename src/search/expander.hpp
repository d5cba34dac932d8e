#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

#include "search/outcome.hpp"
#include "search/recorder.hpp"
#include "search/space.hpp"

namespace roadstar::search {

// What the strategies outside the best-first loop share: making successors, counting, and limits.
template <Space S>
class Expander {
 public:
  using State = typename S::State;
  struct Move {
    State state;
    Cost cost;
  };

  Expander(const S& problem, const Limits& limits, Recorder& observer)
      : space(problem), recorder(observer), budget_(limits) {}

  [[nodiscard]] bool spent() { return budget_.spent(expanded_); }
  [[nodiscard]] std::uint64_t expanded() const { return expanded_; }

  // The cheapest move to each other state, in the space's order. Valid until the next call.
  std::span<const Move> expand(NodeNumber number, State state, Cost so_far) {
    recorder.on_expand(number);
    ++expanded_;
    moves_.clear();
    space.for_each_successor(state, so_far, [&](State next, Cost cost) {
      ++generated_;
      if (next == state) return;
      const std::size_t place = moves_.size() < kScanned ? scan_for(next) : look_up(next);
      if (place == moves_.size()) moves_.push_back({next, cost});
      moves_[place].cost = std::min(moves_[place].cost, cost);
    });
    if (!places_.empty()) places_ = {};
    return moves_;
  }

  [[nodiscard]] Outcome<State> end(Status status, Cost bound = 0) const {
    return {{status, expanded_, generated_, bound}};
  }
  [[nodiscard]] Outcome<State> end(Status status, Solution<State> solution) const {
    return {{status, expanded_, generated_}, solution.cost, std::move(solution.path)};
  }

  const S& space;
  Recorder& recorder;

 private:
  static constexpr std::size_t kScanned = 32;

  [[nodiscard]] std::size_t scan_for(State state) const {
    std::size_t place = 0;
    while (place < moves_.size() && moves_[place].state != state) ++place;
    return place;
  }

  // Scanning would take quadratic time at a hub.
  [[gnu::noinline]] std::size_t look_up(State state) {
    for (std::size_t place = places_.size(); place < moves_.size(); ++place) {
      places_.emplace(moves_[place].state, place);
    }
    const auto known = places_.find(state);
    return known == places_.end() ? moves_.size() : known->second;
  }

  Budget budget_;
  std::uint64_t expanded_ = 0;
  std::uint64_t generated_ = 0;
  std::vector<Move> moves_;
  std::unordered_map<State, std::size_t> places_;
};

}  // namespace roadstar::search
