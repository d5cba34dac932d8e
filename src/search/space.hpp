#pragma once

#include <concepts>
#include <cstdint>

#include "roadstar/metric.hpp"

namespace roadstar::search {

// One problem: a start, a goal test, and the moves from each state with their costs (never negative).
// Successors may repeat, and may include the state itself. Their costs may depend on the cost so far, as long
// as setting out later never arrives sooner.
template <class S>
concept Space = std::regular<typename S::State> && requires(const S& space, typename S::State state) {
  { space.start() } -> std::same_as<typename S::State>;
  { space.is_goal(state) } -> std::same_as<bool>;
  space.for_each_successor(state, Cost{}, [](typename S::State, Cost) {});
};

// A space whose states are the numbers below state_count(), so that tables can be arrays.
template <class S>
concept NumberedSpace = Space<S> && requires(const S& space) {
  { space.state_count() } -> std::unsigned_integral;
};

// Estimates the cost from a state to the goal. kUnreachable says that there is no way.
template <class H, class S>
concept Heuristic = requires(H& heuristic, typename S::State state) {
  { heuristic(state) } -> std::same_as<Cost>;
};

struct ZeroHeuristic {
  template <class State>
  Cost operator()(const State& /*state*/) const {
    return 0;
  }
};

// Nodes of the search tree are numbered from 1 as they are made; the root's parent is 0.
using NodeNumber = std::uint32_t;

template <class State>
struct TreeNode {
  NodeNumber number;
  NodeNumber parent;
  State state;
  Cost g, h, f;
};

// The events of a best-first search. This observer ignores them all, and costs nothing.
struct NoObserver {
  // A node joins the frontier. It supersedes any earlier node of the same state.
  template <class State>
  void on_queue(const TreeNode<State>& /*node*/) {}
  // A node leaves the frontier, and its successors follow.
  void on_expand(NodeNumber /*node*/) {}
  void on_goal(NodeNumber /*node*/) {}
};

}  // namespace roadstar::search
