#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "base/zeroed.hpp"
#include "search/observer.hpp"

namespace roadstar::search {

// A search tree whose waiting nodes come out by least f, and among equals first in, first out.
//
// Most nodes have an f a little above the last one taken. They go into a ring of narrow buckets,
// where pushing and popping take no loop of comparisons. A heap takes the rest, so the order is exact
// and the worst case logarithmic whatever the costs are.
template <class State>
class Frontier {
 public:
  struct Node {
    Cost f;
    Cost g;
    State state;
    NodeNumber parent;
    NodeNumber next;  // each bucket is a sorted circular list
  };

  // `typical_step` only sets the width of the buckets.
  void restart(Cost typical_step) {
    for (std::size_t word = 0; in_ring_ > 0 && word < kWords; ++word) {
      for (auto bits = std::exchange(occupied_[word], 0); bits != 0; bits &= bits - 1) {
        last_[word * 64 + std::countr_zero(bits)] = 0;
      }
    }
    in_ring_ = 0;
    cursor_ = 0;
    shift_ = std::bit_width(static_cast<std::uint64_t>(typical_step) / kBucketsPerStep);
    heap_.clear();
    nodes_.assign(1, Node{.f = -1});
  }

  [[nodiscard]] bool empty() const { return in_ring_ == 0 && heap_.empty(); }
  const Node& operator[](NodeNumber number) const { return nodes_[number]; }
  [[nodiscard]] std::span<const Node> made() const {
    return std::span(nodes_).subspan(nodes_.empty() ? 0 : 1);
  }

  [[gnu::always_inline]] NodeNumber push(State state, NodeNumber parent, Cost g, Cost f) {
    const auto number = static_cast<NodeNumber>(nodes_.size());
    nodes_.push_back({f, g, state, parent, number});
    const std::uint64_t bucket = bucket_of(f);
    const std::size_t slot = bucket % kBuckets;
    const NodeNumber last = last_[slot];
    if (bucket - cursor_ >= kBuckets || nodes_[last].f > f) [[unlikely]] {
      push_out_of_order(number);
      return number;
    }
    link_after(last == 0 ? number : last, number);
    last_[slot] = number;
    occupied_[slot / 64] |= std::uint64_t{1} << (slot % 64);
    return number;
  }

  [[gnu::always_inline]] NodeNumber pop() {
    if (in_ring_ == 0) return pop_heap();
    const std::uint64_t bucket = first_occupied();
    const std::size_t slot = bucket % kBuckets;
    const NodeNumber last = last_[slot];
    const NodeNumber first = nodes_[last].next;
    if (!heap_.empty() && heap_.front() < Waiting{nodes_[first].f, first}) [[unlikely]] {
      return pop_heap();
    }
    cursor_ = bucket;
    --in_ring_;
    nodes_[last].next = nodes_[first].next;
    const std::uint32_t emptied = first == last ? 1 : 0;
    last_[slot] = last & (emptied - 1);
    occupied_[slot / 64] ^= std::uint64_t{emptied} << (slot % 64);
    return first;
  }

  [[nodiscard]] std::vector<State> path_to(NodeNumber number) const {
    std::vector<State> path;
    for (; number != 0; number = nodes_[number].parent) path.push_back(nodes_[number].state);
    std::ranges::reverse(path);
    return path;
  }

 private:
  using Waiting = std::pair<Cost, NodeNumber>;
  static constexpr std::size_t kBuckets = 1 << 15;
  static constexpr std::size_t kWords = kBuckets / 64;
  static constexpr std::uint64_t kBucketsPerStep = 1024;
  static constexpr int kLongestWalk = 8;

  [[nodiscard]] std::uint64_t bucket_of(Cost f) const { return static_cast<std::uint64_t>(f) >> shift_; }

  [[nodiscard]] std::uint64_t first_occupied() const {
    std::uint64_t bucket = cursor_;
    std::uint64_t bits = occupied_[bucket / 64 % kWords] >> (bucket % 64);
    while (bits == 0) {
      bucket = (bucket | 63) + 1;
      bits = occupied_[bucket / 64 % kWords];
    }
    return bucket + std::countr_zero(bits);
  }

  void link_after(NodeNumber before, NodeNumber number) {
    nodes_[number].next = nodes_[before].next;
    nodes_[before].next = number;
    ++in_ring_;
  }

  [[gnu::noinline]] void push_out_of_order(NodeNumber number) {
    const Cost f = nodes_[number].f;
    if (bucket_of(f) - cursor_ < kBuckets) {
      NodeNumber before = last_[bucket_of(f) % kBuckets];
      for (int step = 0; step < kLongestWalk; ++step, before = nodes_[before].next) {
        if (nodes_[nodes_[before].next].f > f) return link_after(before, number);
      }
    }
    heap_.emplace_back(f, number);
    std::ranges::push_heap(heap_, std::greater{});
  }

  [[gnu::noinline]] NodeNumber pop_heap() {
    std::ranges::pop_heap(heap_, std::greater{});
    const auto [f, number] = heap_.back();
    heap_.pop_back();
    // The ring must still span every node in it, so it moves back only when it is empty.
    cursor_ = in_ring_ == 0 ? bucket_of(f) : std::max(cursor_, bucket_of(f));
    return number;
  }

  std::vector<Node> nodes_;
  std::vector<Waiting> heap_;
  Zeroed<NodeNumber> last_{kBuckets};
  Zeroed<std::uint64_t> occupied_{kWords};
  std::uint64_t cursor_ = 0;
  std::size_t in_ring_ = 0;
  int shift_ = 0;
};

}  // namespace roadstar::search
