#pragma once

#include <cstdint>
#include <unordered_map>

#include "search/trace.hpp"

namespace roadstar::search {

// The observer that adds a search to a Trace. With no trace, an event costs one comparison.
class Recorder {
 public:
  explicit Recorder(Trace* trace = nullptr) : trace_(trace) {}

  // Call before the root is queued. Nodes are numbered from 1 again.
  void on_round(Cost limit = kUnreachable) {
    if (trace_ != nullptr) begin_round(limit);
  }
  template <class State>
  void on_queue(const TreeNode<State>& node) {
    if (trace_ != nullptr) add({node.number, node.parent, node.state, node.g, node.h, node.f});
  }
  void on_expand(NodeNumber node) { on_leave(node, Fate::expanded); }
  void on_goal(NodeNumber node) { on_leave(node, Fate::goal); }
  void on_leave(NodeNumber node, Fate fate) {
    if (trace_ != nullptr) leave(before_round_ + node, fate);
  }

 private:
  void begin_round(Cost limit);
  void add(const TreeNode<std::uint64_t>& node);
  void leave(NodeNumber number, Fate fate);
  void extend_step();

  Trace* trace_;
  NodeNumber before_round_ = 0;
  std::unordered_map<std::uint64_t, NodeNumber> latest_;  // per state, in best-first searches
};

}  // namespace roadstar::search
