#pragma once

#include <algorithm>

#include "search/frontier.hpp"
#include "search/limits.hpp"
#include "search/observer.hpp"
#include "search/outcome.hpp"
#include "search/reached.hpp"
#include "search/space.hpp"

namespace roadstar::search {

// A priority gives a node's f from its g and h and its parent's f, and says whether a cheaper way to
// an expanded state reopens it.

// With ZeroHeuristic this is uniform-cost search. Taking the parent's f when that is higher is
// pathmax: f never falls along a path, even under an inconsistent heuristic.
struct AStarPriority {
  static constexpr bool kReopens = true;
  Cost operator()(Cost g, Cost h, Cost parent_f) const { return std::max(g + h, parent_f); }
};

struct GreedyPriority {
  static constexpr bool kReopens = false;
  Cost operator()(Cost /*g*/, Cost h, Cost /*parent_f*/) const { return h; }
};

// One thread's memory, reused from search to search.
template <Space S>
struct Workspace {
  Frontier<typename S::State> frontier;
  Reached<S> reached;

  void restart(const S& space) {
    reached.restart(space, frontier.made());
    if constexpr (requires { space.typical_step(); }) {
      frontier.restart(space.typical_step());
    } else {
      frontier.restart(1);
    }
  }
};

// Expands the waiting node of least f; of equals, the one queued first. The goal test happens when a
// node is taken, and only a strictly cheaper way to a state replaces the known one.
template <Space S, class Priority, Heuristic<S> H, class Observer = NoObserver>
Outcome<typename S::State> best_first(const S& space, Priority priority, H&& heuristic, Workspace<S>& work,
                                      const Limits& limits = {}, Observer&& observer = {}) {
  using State = typename S::State;
  work.restart(space);
  auto& frontier = work.frontier;
  auto& reached = work.reached;
  Budget budget(limits);
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;

  const auto queue = [&](State state, Cost g, NodeNumber parent, Cost parent_f)
                         __attribute__((always_inline)) {
                           const Cost h = heuristic(state);
                           if (h >= kUnreachable) return;
                           const Cost f = priority(g, h, parent_f);
                           const NodeNumber number = frontier.push(state, parent, g, f);
                           reached.set(state, g);
                           observer.on_queue(TreeNode<State>{number, parent, state, g, h, f});
                         };

  queue(space.start(), 0, 0, 0);
  while (!frontier.empty()) {
    const NodeNumber number = frontier.pop();
    const auto node = frontier[number];
    if (node.g != reached.cost(node.state)) continue;
    if (space.is_goal(node.state)) {
      observer.on_goal(number);
      return {{Status::found, expanded, generated}, node.g, frontier.path_to(number)};
    }
    if (budget.spent(expanded)) return {{Status::stopped, expanded, generated, node.f}};
    observer.on_expand(number);
    ++expanded;
    if constexpr (!Priority::kReopens) reached.set(node.state, -1);
    space.for_each_successor(node.state, [&](State next, Cost step) __attribute__((always_inline)) {
      ++generated;
      if (node.g + step < reached.cost(next)) queue(next, node.g + step, number, node.f);
    });
  }
  return {{Status::no_route, expanded, generated}};
}

}  // namespace roadstar::search
