#pragma once

#include <algorithm>
#include <vector>

#include "hierarchy/distances.hpp"
#include "hierarchy/overlay.hpp"

namespace roadstar::hierarchy {

template <class Length>
struct Shortcut {
  Length length;
  StateId tail;
  StateId middle;
  StateId head;
  std::uint32_t hops;
};

// Finds the shortcuts that contracting a state needs: one for each way through it that has no
// witness, which is another way that is no longer.
//
// Other states leave in the same round, as if in order of id. A witness through one that leaves earlier
// counts only if it is strictly shorter. So searches double all lengths, and such a state sets the lowest
// bit.
template <class Length>
class alignas(64) WitnessSearch {
 public:
  WitnessSearch(const Overlay<Length>& overlay, const std::vector<std::uint8_t>& leaving)
      : overlay_(overlay), leaving_(leaving), doubled_(overlay.state_count()) {}

  // On a symmetric overlay, each shortcut stands for its reverse too.
  // A search gives up after `effort` edges, which at worst adds a needless shortcut.
  void find_shortcuts(StateId middle, std::size_t effort, std::vector<Shortcut<Length>>& shortcuts) {
    const auto& entries = overlay_.edges(Direction::kBackward, middle);
    const auto& exits = overlay_.edges(Direction::kForward, middle);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      const Edge& entry = entries[i];
      for (const Edge& exit : std::span(exits).first(overlay_.symmetric() ? i : exits.size())) {
        if (exit.other != entry.other) add_goal(entry, middle, exit);
      }
      if (goals_.empty()) continue;
      search(entry.other, middle, effort);
      for (const Goal& goal : goals_) {
        if (!has_witness(goal)) shortcuts.push_back(goal.shortcut);
        ties_ += doubled_[goal.shortcut.head] == 2 * goal.shortcut.length ? 1 : 0;
      }
      ways_ += goals_.size();
      goals_.clear();
    }
  }

  // The edges looked at so far: a measure of time that is the same on every run.
  [[nodiscard]] std::uint64_t work() const { return work_; }
  // The ways through a state that have been examined, and those whose witness is just as long.
  [[nodiscard]] std::uint64_t ways() const { return ways_; }
  [[nodiscard]] std::uint64_t ties() const { return ties_; }

 private:
  using Edge = typename Overlay<Length>::Edge;

  struct Goal {
    Shortcut<Length> shortcut;
    Length radius;  // no witness has its last edge start farther out than this
  };

  void add_goal(const Edge& entry, StateId middle, const Edge& exit) {
    const Length length = entry.length + exit.length;
    if (cost_of(length) >= kCostLimit || second_of(length) >= kCostLimit) return;
    const auto& last_edges = overlay_.edges(Direction::kBackward, exit.other);
    const std::size_t shortest = last_edges.front().other == middle ? 1 : 0;
    const Length radius = shortest < last_edges.size() ? 2 * (length - last_edges[shortest].length) : -1;
    goals_.push_back({{length, entry.other, middle, exit.other, entry.hops + exit.hops}, radius});
    ++work_;
  }

  [[nodiscard]] bool has_witness(const Goal& goal) const {
    return doubled_.has(goal.shortcut.head) && doubled_[goal.shortcut.head] <= 2 * goal.shortcut.length;
  }

  void search(StateId from, StateId middle, std::size_t effort) {
    doubled_.clear();
    queue_.clear();
    doubled_.offer(from, 0);
    queue_.push(0, from);
    // Goals are shortest first, so the last open one bounds the search.
    std::size_t open = goals_.size();
    Length radius = widest_radius(open);
    std::size_t edges_left = effort;
    while (!queue_.empty() && edges_left > 0) {
      const auto [length, state] = queue_.pop();
      if (length > radius) break;
      if (length > doubled_[state]) continue;
      edges_left -= expand(state, middle, radius, 2 * goals_[open - 1].shortcut.length, edges_left);
      while (open > 0 && (has_witness(goals_[open - 1]) || goals_[open - 1].radius < length)) --open;
      if (open == 0) break;
      radius = widest_radius(open);
    }
    work_ += effort - edges_left;
  }

  [[nodiscard]] Length widest_radius(std::size_t open) const {
    Length radius = -1;
    for (const Goal& goal : std::span(goals_).first(open)) {
      radius = std::max(radius, has_witness(goal) ? -1 : goal.radius);
    }
    return radius;
  }

  // Returns the number of edges looked at.
  std::size_t expand(StateId state, StateId middle, Length radius, Length bound, std::size_t most) {
    const Length start = doubled_[state] | (state < middle ? leaving_[state] : 0);
    const auto& edges = overlay_.outgoing[state];
    std::size_t seen = 0;
    for (const Edge& edge : std::span(edges).first(std::min(most, edges.size()))) {
      const Length length = start + 2 * edge.length;
      ++seen;
      if (length > bound) break;
      if (length >= doubled_[edge.other] || edge.other == middle) continue;
      doubled_.offer(edge.other, length);
      if (length > radius) continue;
      queue_.push(length, edge.other);
      __builtin_prefetch(overlay_.outgoing[edge.other].data());
    }
    return seen;
  }

  const Overlay<Length>& overlay_;
  const std::vector<std::uint8_t>& leaving_;
  Distances<Length, StateId> doubled_;
  MinHeap<Length, StateId> queue_;
  std::vector<Goal> goals_;
  std::uint64_t work_ = 0;
  std::uint64_t ways_ = 0;
  std::uint64_t ties_ = 0;
};

}  // namespace roadstar::hierarchy
