#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "base/zeroed.hpp"
#include "hierarchy/length.hpp"
#include "hierarchy/links.hpp"

namespace roadstar::hierarchy {

// The best length found so far to each node. Making and clearing it touch only the nodes reached.
template <class Length, class Node = Rank>
class Distances {
 public:
  explicit Distances(std::size_t nodes) : savings_(nodes), reached_(nodes + 1) {}

  // kFar if the node has not been reached.
  Length operator[](Node node) const { return kFar<Length> - savings_[node]; }
  [[nodiscard]] bool has(Node node) const { return savings_[node] != 0; }
  [[nodiscard]] std::span<const Node> reached() const { return {&reached_[0], count_}; }

  // Keeps the shorter length. It has no branch, because no processor could predict one here.
  void offer(Node node, Length length) {
    const Length old = savings_[node];
    const Length saving = std::max(old, kFar<Length> - length);
    savings_[node] = saving;
    reached_[count_] = node;
    count_ += static_cast<unsigned>(old == 0) & static_cast<unsigned>(saving != 0);
  }

  void clear() {
    for (const Node node : reached()) savings_[node] = 0;
    count_ = 0;
  }

 private:
  Zeroed<Length> savings_;  // kFar less the length, so that zero means unreached
  Zeroed<Node> reached_;
  unsigned long long count_ = 0;  // a type that neither array can alias, so it stays in a register
};

// The shortest way that joins `rank` by its label to a hub in `lengths`; kFar if there is none.
template <class Length>
Length shortest_through_hubs(const Distances<Length>& lengths, const LinkReader<Length>& labels, Rank rank) {
  Length best = kFar<Length>;
  labels.for_each(rank, [&](Rank hub, Length length) { best = std::min(best, lengths[hub] + length); });
  return best;
}

// Dijkstra's queue. A node whose length falls is pushed again; the caller skips the stale entry.
template <class Length, class Node>
class MinHeap {
 public:
  struct Entry {
    Length length;
    Node node;
  };

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  void clear() { entries_.clear(); }

  void push(Length length, Node node) {
    entries_.push_back({length, node});
    std::push_heap(entries_.begin(), entries_.end(), kLater);
  }

  Entry pop() {
    std::pop_heap(entries_.begin(), entries_.end(), kLater);
    const Entry least = entries_.back();
    entries_.pop_back();
    return least;
  }

 private:
  static constexpr auto kLater = [](const Entry& a, const Entry& b) { return a.length > b.length; };

  std::vector<Entry> entries_;
};

}  // namespace roadstar::hierarchy
