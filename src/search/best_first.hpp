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
template <Space S, class Priority, class H, class Observer>
class BestFirst {
 public:
  using State = typename S::State;
  using Node = typename Frontier<State>::Node;

  BestFirst(const S& space, Priority priority, H& heuristic, Workspace<S>& work, Observer& observer)
      : space_(space),
        priority_(priority),
        heuristic_(heuristic),
        frontier_(work.frontier),
        reached_(work.reached),
        observer_(observer) {
    work.restart(space);
  }

  [[gnu::always_inline]] Outcome<State> run(Budget budget) {
    std::uint64_t expanded = 0;
    std::uint64_t generated = 0;
    queue(space_.start(), 0, 0, 0);
    while (const NodeNumber number = frontier_.pop([this](const Node& soon) { return look_ahead(soon); })) {
      const Node node = frontier_[number];
      if (is_superseded(node)) continue;
      if (space_.is_goal(node.state)) {
        observer_.on_goal(number);
        return {{Status::found, expanded, generated}, node.g, frontier_.path_to(number)};
      }
      if (budget.spent(expanded)) return {{Status::stopped, expanded, generated, node.f}};
      observer_.on_expand(number);
      ++expanded;
      if constexpr (!Priority::kReopens) reached_.set(node.state, -1);
      generated += expand(node, number);
    }
    return {{Status::no_route, expanded, generated}};
  }

 private:
  static constexpr std::size_t kFan = Fan<State>::kSize;
  static constexpr bool kQueueingIsFree =
      std::same_as<std::remove_const_t<H>, ZeroHeuristic> && std::same_as<Observer, NoObserver>;

  bool is_superseded(const Node& node) { return node.g != reached_.cost(node.state); }

  [[gnu::always_inline]] bool look_ahead(const Node& node) {
    if constexpr (FannedSpace<S>) {
      if (const Fan<State>* fans = space_.fans()) {
        for (const State next : fans[node.state].states) {
          if constexpr (requires { heuristic_.prefetch(next); }) {
            heuristic_.prefetch(next);
          } else {
            reached_.prefetch(next);
          }
        }
      }
    }
    return !is_superseded(node);
  }

  // Returns the number of successors.
  [[gnu::always_inline]] std::uint64_t expand(const Node& node, NodeNumber number) {
    if constexpr (FannedSpace<S>) {
      if (space_.has_fan(node.state)) [[likely]] {
        expand_fan(space_.fans(), node, number);
        return space_.generated(node.state);
      }
    }
    std::uint64_t count = 0;
    space_.for_each_successor(node.state, [&](State next, Cost step) {
      ++count;
      if (node.g + step < reached_.cost(next)) queue(next, node.g + step, number, node.f);
    });
    return count;
  }

  // Whether a successor improves is a coin toss, and a wrong guess costs the processor more than the work.
  [[gnu::always_inline]] void expand_fan(const Fan<State>* fans, const Node& node, NodeNumber number) {
    const Fan<State> fan = fans[node.state];  // every load comes before the first store
    std::array<Cost, kFan> known;
    for (std::size_t i = 0; i < kFan; ++i) known[i] = reached_.cost(fan.states[i]);
    if constexpr (kQueueingIsFree) {
      frontier_.push_some(kFan, [&](auto offer) {
        for (std::size_t i = 0; i < kFan; ++i) {
          const Cost g = node.g + fan.steps[i];
          __builtin_prefetch(fans + fan.states[i]);
          reached_.set(fan.states[i], std::min(g, known[i]));
          offer(fan.states[i], number, g, priority_(g, 0, 0), g < known[i]);
        }
      });
    } else {
      unsigned improved = 0;
      for (std::size_t i = 0; i < kFan; ++i) improved |= unsigned{node.g + fan.steps[i] < known[i]} << i;
      for (; improved != 0; improved &= improved - 1) {
        const int i = std::countr_zero(improved);
        queue(fan.states[i], node.g + fan.steps[i], number, node.f);
      }
    }
  }

  [[gnu::always_inline]] void queue(State state, Cost g, NodeNumber parent, Cost parent_f) {
    if constexpr (FannedSpace<S>) {
      if (const Fan<State>* fans = space_.fans()) __builtin_prefetch(fans + state);
    }
    const Cost h = heuristic_(state);
    if (h >= kUnreachable) return;
    const Cost f = priority_(g, h, parent_f);
    const NodeNumber number = frontier_.push(state, parent, g, f);
    reached_.set(state, g);
    observer_.on_queue(TreeNode<State>{number, parent, state, g, h, f});
  }

  const S& space_;
  Priority priority_;
  H& heuristic_;
  Frontier<State>& frontier_;
  Reached<S>& reached_;
  Observer& observer_;
};

template <Space S, class Priority, Heuristic<S> H, class Observer = NoObserver>
Outcome<typename S::State> best_first(const S& space, Priority priority, H&& heuristic, Workspace<S>& work,
                                      const Limits& limits = {}, Observer&& observer = {}) {
  return BestFirst(space, priority, heuristic, work, observer).run(Budget(limits));
}

}  // namespace roadstar::search
