#pragma once

#include <algorithm>

#include "roadstar/metric.hpp"
#include "search/frontier.hpp"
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

// Weighted A*. It has no pathmax: an f that falls on the way to the goal is what makes it quick.
struct WeightedPriority {
  static constexpr bool kReopens = true;
  double weight;

  Cost operator()(Cost g, Cost h, Cost /*parent_f*/) const {
    const double extra = std::min((weight - 1) * static_cast<double>(h), static_cast<double>(kUnreachable));
    return g + h + static_cast<Cost>(extra);
  }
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

// How the loop below takes a node and finds its successors. A space may bring a quicker way of its own, which
// must give the same search.
template <Space S, class H, bool kPlainUniformCost>
struct Expansion {
  const S& space;
  H& heuristic;
  Workspace<S>& work;

  NodeNumber next() { return work.frontier.pop(); }

  // Returns the number of successors.
  template <class Relax>
  std::uint64_t expand(const typename Frontier<typename S::State>::Node& node, NodeNumber /*number*/,
                       const Relax& relax) {
    std::uint64_t count = 0;
    space.for_each_successor(node.state, node.g, [&](typename S::State next, Cost step) {
      ++count;
      relax(next, step);
    });
    return count;
  }
};

// Greedy search, uniform-cost search and A*. It expands the waiting node of least f; of equals, the one
// queued first. The goal test happens when a node is taken, and only a strictly cheaper way to a state
// replaces the known one.
template <Space S, class Priority, Heuristic<S> H, class Observer = NoObserver>
Outcome<typename S::State> best_first(const S& space, Priority priority, H&& heuristic, Workspace<S>& work,
                                      const Limits& limits = {}, Observer&& observer = {}) {
  using State = typename S::State;
  constexpr bool kPlainUniformCost = std::same_as<std::remove_cvref_t<H>, ZeroHeuristic> &&
                                     std::same_as<Priority, AStarPriority> &&
                                     std::same_as<std::remove_cvref_t<Observer>, NoObserver>;
  Expansion<S, std::remove_reference_t<H>, kPlainUniformCost> expansion{space, heuristic, work};
  Budget budget(limits);
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;

  const auto queue = [&](State state, Cost g, NodeNumber parent, Cost parent_f)
                         __attribute__((always_inline)) {
                           const Cost h = heuristic(state);
                           if (h >= kUnreachable) return;
                           const Cost f = priority(g, h, parent_f);
                           const NodeNumber number = work.frontier.push(state, parent, g, f);
                           work.reached.set(state, g);
                           observer.on_queue(TreeNode<State>{number, parent, state, g, h, f});
                         };

  work.restart(space);
  queue(space.start(), 0, 0, 0);
  while (const NodeNumber number = expansion.next()) {
    const auto node = work.frontier[number];
    if (node.g != work.reached.cost(node.state)) continue;  // a cheaper way has taken its place
    if (space.is_goal(node.state)) {
      observer.on_goal(number);
      return {{Status::found, expanded, generated}, node.g, work.frontier.path_to(number)};
    }
    if (budget.spent(expanded)) return {{Status::stopped, expanded, generated, node.f}};
    observer.on_expand(number);
    ++expanded;
    if constexpr (!Priority::kReopens) work.reached.set(node.state, -1);
    generated += expansion.expand(node, number, [&](State next, Cost step) __attribute__((always_inline)) {
      if (node.g + step < work.reached.cost(next)) queue(next, node.g + step, number, node.f);
    });
  }
  return {{Status::no_route, expanded, generated}};
}

}  // namespace roadstar::search
