#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "base/zeroed.hpp"
#include "search/space.hpp"

namespace roadstar::search {

// A search tree whose waiting nodes come out by least f, and among equals first in, first out.
//
// Most nodes have an f a little above the last one taken. They go into a ring of narrow buckets, where
// pushing and popping take no loop of comparisons. A heap takes the rest, so the order is exact and the
// worst case logarithmic whatever the costs are. Nodes enter and leave the ring a batch at a time, so
// that the processor waits for their memory all at once.
template <class State>
class Frontier {
 public:
  struct Node {
    Cost f;
    Cost g;
    State state;
    NodeNumber parent;
  };

  // `typical_step` only sets the width of the buckets.
  void restart(Cost typical_step) {
    for (std::size_t word = 0; in_ring_ > 0 && word < kWords; ++word) {
      for (auto bits = std::exchange(occupied_[word], 0); bits != 0; bits &= bits - 1) {
        last_[word * 64 + std::countr_zero(bits)] = 0;
      }
    }
    shift_ = std::bit_width(static_cast<std::uint64_t>(typical_step) / kBucketsPerStep);
    heap_.clear();
    made_ = filed_ = in_ring_ = taken_ = batch_size_ = 0;
    floor_ = 0;
  }

  [[nodiscard]] bool empty() const {
    return taken_ == batch_size_ && filed_ == made_ && in_ring_ == 0 && heap_.empty();
  }
  const Node& operator[](NodeNumber number) const { return nodes_[number]; }
  [[nodiscard]] std::span<const Node> made() const { return std::span(nodes_).subspan(1, made_); }

  [[gnu::always_inline]] NodeNumber push(State state, NodeNumber parent, Cost g, Cost f) {
    push_some(1, [&](auto offer) { offer(state, parent, g, f, true); });
    return static_cast<NodeNumber>(made_);
  }

  // offer_all(offer) calls offer(state, parent, g, f, keep) up to `most` times. Nothing branches on `keep`.
  template <class OfferAll>
  [[gnu::always_inline]] void push_some(std::size_t most, OfferAll&& offer_all) {
    if (made_ + most >= next_.size()) [[unlikely]] {
      grow();
    }
    Node* const nodes = nodes_.data();
    std::size_t made = made_;
    Cost lowest = lowest_elsewhere_;
    offer_all([&](State state, NodeNumber parent, Cost g, Cost f, bool keep) {
      Node& node = nodes[made + 1];
      node.f = f;
      node.g = g;
      node.state = state;
      node.parent = parent;
      made += keep;
      lowest = std::min(lowest, f);
    });
    made_ = made;
    lowest_elsewhere_ = lowest;
  }

  // The next node, or 0 if there is none. wanted(node) sees most nodes a little before their turn: it may
  // start fetching their data, and drop those that are superseded.
  template <class Wanted>
  [[gnu::always_inline]] NodeNumber pop(Wanted&& wanted) {
    while (taken_ == batch_size_ || lowest_elsewhere_ <= floor_) {
      file_new_nodes();
      if (taken_ < batch_size_) {
        const NodeNumber first = batch_[taken_];
        if (!heap_.empty() && heap_.front() < Waiting{nodes_[first].f, first}) return pop_heap();
        break;
      }
      if (in_ring_ == 0) return heap_.empty() ? 0 : pop_heap();
      take_batch(wanted);
    }
    return batch_[taken_++];
  }
  NodeNumber pop() {
    return pop([](const Node& /*node*/) { return true; });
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
  static constexpr std::uint64_t kBucketsPerStep = 2048;
  static constexpr int kLongestWalk = 8;
  static constexpr std::size_t kBatch = 16;
  // A batch is at most this share of the ring, or its nodes' successors would often belong inside it.
  static constexpr std::size_t kRingPerBatch = 16;

  [[nodiscard]] std::uint64_t bucket_of(Cost f) const { return static_cast<std::uint64_t>(f) >> shift_; }
  [[nodiscard]] bool fits_ring(Cost f) const {
    return f >= floor_ && bucket_of(f) - bucket_of(floor_) < kBuckets;
  }

  // A bit for each of the next 64 buckets.
  [[nodiscard]] std::uint64_t occupied_from(std::uint64_t bucket) const {
    return occupied_[bucket / 64 % kWords] >> (bucket % 64) | occupied_[(bucket / 64 + 1) % kWords]
                                                                  << 1 << (63 - bucket % 64);
  }

  // The vectors' capacity still doubles; small steps only keep untouched memory untouched.
  [[gnu::noinline]] void grow() {
    next_.resize(next_.size() + 1024);
    nodes_.resize(next_.size());
  }

  [[gnu::always_inline]] void file_new_nodes() {
    const Node* const nodes = nodes_.data();
    NodeNumber* const next = next_.data();
    in_ring_ += made_ - filed_;
    for (std::size_t number = filed_ + 1, end = made_; number <= end; ++number) {
      const Cost f = nodes[number].f;
      const std::size_t slot = bucket_of(f) % kBuckets;
      const NodeNumber last = last_[slot];
      if (!fits_ring(f) || nodes[last].f > f) [[unlikely]] {
        file_out_of_order(number);
        continue;
      }
      next[0] = number;  // so that a bucket's first node links to itself
      next[number] = std::exchange(next[last], number);
      last_[slot] = number;
      occupied_[slot / 64] |= std::uint64_t{1} << (slot % 64);
    }
    filed_ = made_;
    lowest_elsewhere_ = heap_.empty() ? kUnreachable : heap_.front().first;
  }

  [[gnu::noinline]] void file_out_of_order(NodeNumber number) {
    const Cost f = nodes_[number].f;
    NodeNumber before = last_[bucket_of(f) % kBuckets];
    for (int step = 0; step < kLongestWalk && fits_ring(f); ++step, before = next_[before]) {
      if (nodes_[next_[before]].f <= f) continue;
      next_[number] = std::exchange(next_[before], number);
      return;
    }
    --in_ring_;
    heap_.emplace_back(f, number);
    std::ranges::push_heap(heap_, std::greater{});
  }

  template <class Wanted>
  [[gnu::always_inline]] void take_batch(Wanted& wanted) {
    NodeNumber* const next = next_.data();
    const std::size_t size = std::min(kBatch, in_ring_ / kRingPerBatch + 1);
    std::uint64_t bucket = bucket_of(floor_);
    for (std::size_t i = 0; i < size; ++i) {
      while (occupied_from(bucket) == 0) bucket += 64;
      bucket += std::countr_zero(occupied_from(bucket));
      const std::size_t slot = bucket % kBuckets;
      const NodeNumber last = last_[slot];
      const NodeNumber first = batch_[i] = next[last];
      next[last] = next[first];
      const std::uint32_t emptied = first == last ? 1 : 0;
      last_[slot] = last & (emptied - 1);
      occupied_[slot / 64] ^= std::uint64_t{emptied} << (slot % 64);
    }
    in_ring_ -= size;
    floor_ = nodes_[batch_[size - 1]].f;

    std::array<bool, kBatch> keep;
    for (std::size_t i = 0; i < size; ++i) keep[i] = wanted(nodes_[batch_[i]]);
    std::size_t kept = 0;
    for (std::size_t i = 0; i < size; ++i) batch_[std::exchange(kept, kept + keep[i])] = batch_[i];
    taken_ = 0;
    batch_size_ = kept;
  }

  [[gnu::noinline]] NodeNumber pop_heap() {
    std::ranges::pop_heap(heap_, std::greater{});
    const auto [f, number] = heap_.back();
    heap_.pop_back();
    if (taken_ == batch_size_) floor_ = f;  // the ring is empty, so it may start anywhere
    return number;
  }

  std::vector<Node> nodes_{Node{.f = -1}};  // node 0 ends every path, and is the last of an empty bucket
  std::size_t made_ = 0;
  std::size_t filed_ = 0;  // the nodes after this one are in neither the ring nor the heap yet
  std::vector<Waiting> heap_;
  Cost lowest_elsewhere_ = kUnreachable;  // no f among those nodes or in the heap is below this

  // Each bucket is a sorted circular list.
  std::vector<NodeNumber> next_;
  Zeroed<NodeNumber> last_{kBuckets};
  std::array<std::uint64_t, kWords> occupied_{};
  std::size_t in_ring_ = 0;
  int shift_ = 0;
  Cost floor_ = 0;  // no f in the batch is above this, and none in the ring below it

  std::array<NodeNumber, kBatch> batch_{};
  std::size_t taken_ = 0;
  std::size_t batch_size_ = 0;
};

}  // namespace roadstar::search
