#pragma once

#include <algorithm>
#include <type_traits>
#include <unordered_map>

#include "base/zeroed.hpp"
#include "search/space.hpp"

namespace roadstar::search {

// The least g known for each state. A table stores the room left below kUnreachable, so that fresh
// memory, which is zero, means "not reached".
template <Space S>
class Reached {
 public:
  using State = typename S::State;

  // `visited` holds the last search's nodes, so clearing takes no longer than that search did.
  template <class Nodes>
  void restart(const S& space, const Nodes& visited) {
    if constexpr (NumberedSpace<S>) {
      if (visited.size() > room_.size() / 16) {
        std::fill_n(room_.data(), room_.size(), 0);
      } else {
        for (const auto& node : visited) room_[node.state] = 0;
      }
      if (room_.size() < space.state_count()) room_ = Zeroed<Cost>(space.state_count());
    } else {
      room_.clear();
    }
  }

  [[gnu::always_inline]] void prefetch(State state) const { __builtin_prefetch(&room_[state]); }

  Cost cost(State state) { return kUnreachable - room_[state]; }
  void set(State state, Cost g) { room_[state] = kUnreachable - g; }

 private:
  std::conditional_t<NumberedSpace<S>, Zeroed<Cost>, std::unordered_map<State, Cost>> room_;
};

}  // namespace roadstar::search
