#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "base/zeroed.hpp"
#include "roadstar/metric.hpp"

namespace roadstar::search {

// Spreads states evenly over the numbers below `size`, which is at most 2^32.
template <class State>
std::size_t scatter(State state, std::size_t size) {
  return (std::hash<State>{}(state) * 0x9e3779b97f4a7c15U >> 32U) * size >> 32U;
}

// A table of fixed size that remembers the least cost at which states were searched, so that a
// depth-first search need not follow every way round every cycle. When it is full, the entries that
// stand for the least work make room. Losing one costs time, never the right answer.
template <class State>
class Transpositions {
 public:
  explicit Transpositions(std::uint64_t capacity) : entries_(std::min(capacity, kMostEntries)) {}

  // Whether the state has been reached more cheaply, or as cheaply in this round.
  [[nodiscard]] bool covers(State state, Cost g, std::uint32_t round) {
    if (entries_.size() == 0) return false;
    const Entry& entry = place_for(state);
    if (entry.round == 0 || entry.state != state) return false;
    return entry.g < g || (entry.g == g && entry.round == round);
  }

  // Rounds count from 1. `work` is the number of expansions below the state.
  void remember(State state, Cost g, std::uint32_t round, std::uint64_t work) {
    if (entries_.size() > 0) place_for(state) = {state, g, work, round};
  }

 private:
  struct Entry {
    State state;
    Cost g;
    std::uint64_t work;
    std::uint32_t round;  // 0 while the entry is free
  };
  static constexpr std::uint64_t kMostEntries = 1 << 26;
  static constexpr std::size_t kProbes = 8;

  // The state's own entry, else a free one, else the one to give up.
  Entry& place_for(State state) {
    std::size_t slot = scatter(state, entries_.size());
    Entry* least = &entries_[slot];
    for (std::size_t probe = 0; probe < kProbes; ++probe) {
      Entry& entry = entries_[slot];
      if (entry.round == 0 || entry.state == state) return entry;
      if (entry.work < least->work) least = &entry;
      if (++slot == entries_.size()) slot = 0;
    }
    return *least;
  }

  Zeroed<Entry> entries_;
};

}  // namespace roadstar::search
