#pragma once

#include <cstdint>

#include "roadstar/metric.hpp"

namespace roadstar::search {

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
