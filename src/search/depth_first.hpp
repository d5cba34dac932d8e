#pragma once

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "search/expander.hpp"

namespace roadstar::search {

// Follows the first move as far as it leads before it tries the second. No state is expanded twice.
template <Space S>
Outcome<typename S::State> depth_first(Expander<S>& search) {
  using State = typename S::State;
  std::vector<TreeNode<State>> stack;  // f is the depth
  std::vector<State> path;
  std::unordered_set<State> expanded;
  NodeNumber made = 0;
  const auto queue = [&](State state, Cost g, NodeNumber parent) {
    stack.push_back({++made, parent, state, g, 0, std::ssize(path)});
    search.recorder.on_queue(stack.back());
  };

  search.recorder.on_round();
  queue(search.space.start(), 0, 0);
  while (!stack.empty()) {
    const TreeNode<State> node = stack.back();
    stack.pop_back();
    if (!expanded.insert(node.state).second) {
      search.recorder.on_leave(node.number, Fate::dropped);
      continue;
    }
    path.resize(node.f);
    path.push_back(node.state);
    if (search.space.is_goal(node.state)) {
      search.recorder.on_goal(node.number);
      return search.end(Status::found, {node.g, std::move(path)});
    }
    if (search.spent()) return search.end(Status::stopped);
    const auto older = std::ssize(stack);
    for (const auto& move : search.expand(node.number, node.state, node.g)) {
      if (!expanded.contains(move.state)) queue(move.state, node.g + move.cost, node.number);
    }
    std::reverse(stack.begin() + older, stack.end());
  }
  return search.end(Status::no_route);
}

}  // namespace roadstar::search
