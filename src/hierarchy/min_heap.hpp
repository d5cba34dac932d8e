#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace roadstar::hierarchy {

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
