#pragma once

#include <unordered_set>
#include <vector>

#include "search/expander.hpp"

namespace roadstar::search {

// Always steps to the unvisited successor of least h, even if that is uphill, and never backs up.
template <Space S, Heuristic<S> H>
Outcome<typename S::State> hill_climb(Expander<S>& search, H& heuristic) {
  using State = typename S::State;
  Solution<State> walk;
  std::unordered_set<State> visited;
  std::vector<TreeNode<State>> choices;
  NodeNumber made = 0;
  const auto offer = [&](State state, Cost g, NodeNumber parent) {
    const Cost h = search.space.is_goal(state) ? 0 : heuristic(state);
    if (h >= kUnreachable) return;
    choices.push_back({++made, parent, state, g, h, h});
    search.recorder.on_queue(choices.back());
  };

  search.recorder.on_round();
  offer(search.space.start(), 0, 0);
  if (choices.empty()) return search.end(Status::no_route);
  while (!choices.empty()) {
    const TreeNode<State> here = *std::ranges::min_element(choices, {}, [&](const TreeNode<State>& node) {
      return search.space.is_goal(node.state) ? -1 : node.h;
    });
    visited.insert(here.state);
    walk.path.push_back(here.state);
    walk.cost = here.g;
    if (search.space.is_goal(here.state)) {
      search.recorder.on_goal(here.number);
      return search.end(Status::found, std::move(walk));
    }
    if (search.spent()) return search.end(Status::stopped);
    const auto moves = search.expand(here.number, here.state, here.g);
    for (const auto& other : choices) {
      if (other.number != here.number) search.recorder.on_leave(other.number, Fate::dropped);
    }
    choices.clear();
    for (const auto& move : moves) {
      if (!visited.contains(move.state)) offer(move.state, here.g + move.cost, here.number);
    }
  }
  return search.end(Status::stuck, std::move(walk));
}

}  // namespace roadstar::search
