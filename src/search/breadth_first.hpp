#pragma once

#include <algorithm>
#include <map>
#include <unordered_set>
#include <vector>

#include "search/best_first.hpp"
#include "search/expander.hpp"

namespace roadstar::search {

// Lists loop-free solutions by their number of steps. Paths are nodes of a tree, never copies.
//
// Queueing every loop-free path would take exponential time. So each further solution is the shortest
// that follows an earlier one for a while and then turns off it, which takes one plain breadth-first
// search per turning (the method of Yen and Lawler).
template <Space S>
class BreadthFirst {
 public:
  using State = typename S::State;

  BreadthFirst(Expander<S>& search, Workspace<S>& work) : search_(search), work_(work) {}

  Outcome<State> run(std::uint32_t wanted) {
    tree_ = {{search_.space.start(), 0, 0, 0}};
    search_from(0, {});
    std::vector<Solution<State>> solutions;
    while (!candidates_.empty() && !stopped_) {
      const Candidate best = std::move(candidates_.extract(candidates_.begin()).mapped());
      solutions.push_back(solution_at(best.end));
      if (solutions.size() == wanted) break;
      search_turnings(best, solutions.back().path);
    }
    if (solutions.empty()) return search_.end(stopped_ ? Status::stopped : Status::no_route, bound_);
    auto outcome = search_.end(Status::found, std::move(solutions.front()));
    outcome.others.assign(std::move_iterator(solutions.begin() + 1), std::move_iterator(solutions.end()));
    outcome.cut_short = stopped_;
    return outcome;
  }

 private:
  struct Branch {
    State state;
    std::size_t parent;
    Cost g;
    Cost depth;
  };

  // The shortest solution through `fork` that goes from there to none of `taken`.
  struct Candidate {
    std::size_t end, fork;
    std::vector<State> taken;
  };

  void search_turnings(const Candidate& from, const std::vector<State>& path) {
    behind_ = {path.begin(), path.end()};
    for (std::size_t next = from.end; next != from.fork && !stopped_; next = tree_[next].parent) {
      const std::size_t fork = tree_[next].parent;
      auto taken = fork == from.fork ? from.taken : std::vector<State>{};
      taken.push_back(tree_[next].state);
      behind_.erase(tree_[next].state);
      search_from(fork, std::move(taken));
    }
  }

  void search_from(std::size_t fork, std::vector<State> taken) {
    work_.restart(search_.space);
    search_.recorder.on_round();
    queue(tree_[fork].state, 0, tree_[fork].g, tree_[fork].depth);
    Cost least_step = kUnreachable;
    while (!work_.frontier.empty()) {
      const NodeNumber number = work_.frontier.pop();
      const auto node = work_.frontier[number];
      if (search_.space.is_goal(node.state)) {
        search_.recorder.on_goal(number);
        candidates_.emplace(std::pair(node.f, node.g),
                            Candidate{graft(number, fork), fork, std::move(taken)});
        return;
      }
      if (search_.spent()) {
        stopped_ = true;
        bound_ = node.f * least_step;
        return;
      }
      for (const auto& move : search_.expand(number, node.state, node.g)) {
        least_step = std::min(least_step, move.cost);
        if (work_.reached.cost(move.state) != kUnreachable || behind_.contains(move.state)) continue;
        if (node.parent == 0 && std::ranges::find(taken, move.state) != taken.end()) continue;
        queue(move.state, number, node.g + move.cost, node.f + 1);
      }
    }
  }

  void queue(State state, NodeNumber parent, Cost g, Cost depth) {
    const NodeNumber number = work_.frontier.push(state, parent, g, depth);
    work_.reached.set(state, g);
    search_.recorder.on_queue(TreeNode<State>{number, parent, state, g, 0, depth});
  }

  // Hangs the path that the last search found below `fork`, and returns its end.
  std::size_t graft(NodeNumber goal, std::size_t fork) {
    const std::size_t end = tree_.size();
    for (auto node = work_.frontier[goal]; node.parent != 0; node = work_.frontier[node.parent]) {
      tree_.push_back({node.state, tree_.size() + 1, node.g, node.f});
    }
    if (tree_.size() == end) return fork;
    tree_.back().parent = fork;
    return end;
  }

  [[nodiscard]] Solution<State> solution_at(std::size_t end) const {
    Solution<State> solution{tree_[end].g, std::vector<State>(tree_[end].depth + 1, tree_[0].state)};
    for (; end != 0; end = tree_[end].parent) solution.path[tree_[end].depth] = tree_[end].state;
    return solution;
  }

  Expander<S>& search_;
  Workspace<S>& work_;
  std::vector<Branch> tree_;
  std::multimap<std::pair<Cost, Cost>, Candidate> candidates_;  // by steps, then cost
  std::unordered_set<State> behind_;                            // the states up to the fork
  bool stopped_ = false;
  Cost bound_ = 0;
};

}  // namespace roadstar::search
