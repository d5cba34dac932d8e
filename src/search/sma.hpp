#pragma once

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "search/best_first.hpp"
#include "search/expander.hpp"

namespace roadstar::search {

// SMA*: A* in a tree of at most `memory` nodes, each of which knows the f of its successors. When the
// tree is full it forgets the leaf of highest f, and the leaf's parent keeps that f for it.
//
// A node is skipped if the tree holds its state at no greater cost. That could lose a dearer but
// shorter path that fits, so once a path outgrows the memory the search starts again, and then skips a
// node only if its rival is no deeper either.
template <Space S, Heuristic<S> H>
class SmaStar {
 public:
  using State = typename S::State;

  SmaStar(Expander<S>& search, H& heuristic, std::uint64_t memory)
      : search_(search), heuristic_(heuristic), memory_(memory) {}

  Outcome<State> run() {
    Outcome<State> outcome = grow();
    if (outcome.status != Status::does_not_fit) return outcome;
    const Cost bound = outcome.bound;
    depth_matters_ = true;
    outcome = grow();
    if (outcome.status == Status::no_route) outcome.status = Status::does_not_fit;
    outcome.bound = bound;
    outcome.cut_short = outcome.cost > bound;
    return outcome;
  }

 private:
  struct Node;

  // A successor: on the frontier while it has no child and a finite f.
  struct Branch {
    State state;
    Cost g, h, f;
    NodeNumber number;
    Node* child;

    [[nodiscard]] bool waiting() const { return child == nullptr && f < kUnreachable; }
  };

  // Least f first; of equals the deepest, so that a full tree still makes progress.
  using Turn = std::tuple<Cost, std::int64_t, NodeNumber, Node*>;

  struct Node {
    Node* parent;
    Branch* origin;
    std::uint64_t length;  // of the path that ends here, in states
    std::vector<Branch> branches;
    std::size_t children;
    Branch* best;  // of the waiting branches
    Turn turn;
  };

  Outcome<State> grow() {
    plant();
    while (!open_.empty()) {
      Node& parent = *std::get<Node*>(*open_.begin());
      Branch& branch = *parent.best;
      const bool goal = search_.space.is_goal(branch.state);
      if (outdone(branch.state, branch.g, parent.length + 1)) {
        close(parent, branch, Fate::dropped);
      } else if (parent.length + (goal ? 1 : 2) > memory_) {
        if (!depth_matters_) return search_.end(Status::does_not_fit, branch.f);
        close(parent, branch, Fate::cut_off);
      } else if (goal) {
        search_.recorder.on_goal(branch.number);
        return search_.end(Status::found, solution(parent, branch));
      } else if (search_.spent()) {
        return search_.end(Status::stopped, branch.f);
      } else {
        expand(parent, branch);
      }
    }
    return search_.end(Status::no_route);
  }

  // The tree hangs from a node that stands for no state, and whose only branch is the start.
  void plant() {
    open_.clear();
    leaves_.clear();
    held_.clear();
    free_.clear();
    nodes_.assign(1, Node{});
    made_ = 0;
    search_.recorder.on_round();
    add_branch(nodes_.front(), search_.space.start(), 0);
    list(nodes_.front());
  }

  void expand(Node& parent, Branch& branch) {
    const auto moves = search_.expand(branch.number, branch.state);
    Node& node = free_.empty() ? nodes_.emplace_back() : *free_.back();
    if (!free_.empty()) free_.pop_back();
    node.parent = &parent;
    node.origin = &branch;
    node.length = parent.length + 1;
    unlist(parent);
    branch.child = &node;
    ++parent.children;
    list(parent);
    while (Node* rival = outdone_by(node)) uproot(*rival);
    if (held_.size() == memory_) forget(*std::get<Node*>(*leaves_.rbegin()));
    held_.emplace(branch.state, &node);
    for (const auto& move : moves) {
      if (!outdone(move.state, branch.g + move.cost, node.length + 1)) {
        add_branch(node, move.state, branch.g + move.cost);
      }
    }
    list(node);
  }

  void add_branch(Node& node, State state, Cost g) {
    const Cost h = heuristic_(state);
    if (h >= kUnreachable) return;
    node.branches.push_back({state, g, h, AStarPriority{}(g, h, node.origin ? node.origin->f : 0)});
    announce(node, node.branches.back());
  }

  void announce(const Node& node, Branch& branch) {
    branch.number = ++made_;
    search_.recorder.on_queue(TreeNode<State>{made_, node.origin ? node.origin->number : 0, branch.state,
                                              branch.g, branch.h, branch.f});
  }

  void close(Node& node, Branch& branch, Fate fate) {
    search_.recorder.on_leave(branch.number, fate);
    unlist(node);
    branch.f = kUnreachable;
    list(node);
  }

  void forget(Node& leaf) { release(leaf, std::get<0>(leaf.turn), Fate::forgotten); }

  // Removes a whole subtree, leaves first, because a better way to its root has turned up.
  void uproot(Node& root) {
    std::vector<Node*> subtree{&root};
    for (std::size_t i = 0; i < subtree.size(); ++i) {
      for (const Branch& branch : subtree[i]->branches) {
        if (branch.child) subtree.push_back(branch.child);
      }
    }
    for (; !subtree.empty(); subtree.pop_back()) release(*subtree.back(), kUnreachable, Fate::dropped);
  }

  void release(Node& leaf, Cost backed_up_f, Fate fate) {
    unlist(leaf);
    for (const Branch& branch : leaf.branches) {
      if (branch.waiting()) search_.recorder.on_leave(branch.number, fate);
    }
    leaf.branches.clear();
    auto entry = held_.equal_range(leaf.origin->state).first;
    while (entry->second != &leaf) ++entry;
    held_.erase(entry);
    free_.push_back(&leaf);

    Node& parent = *leaf.parent;
    unlist(parent);
    leaf.origin->child = nullptr;
    leaf.origin->f = backed_up_f;
    --parent.children;
    if (leaf.origin->waiting()) announce(parent, *leaf.origin);
    list(parent);
  }

  void list(Node& node) {
    node.best = nullptr;
    for (Branch& branch : node.branches) {
      if (!branch.waiting()) continue;
      if (!node.best || std::tie(branch.f, branch.number) < std::tie(node.best->f, node.best->number)) {
        node.best = &branch;
      }
    }
    const auto deepest_first = -static_cast<std::int64_t>(node.length);
    node.turn = node.best ? Turn{node.best->f, deepest_first, node.best->number, &node}
                          : Turn{kUnreachable, 0, node.origin ? ~node.origin->number : 0, &node};
    if (node.best) open_.insert(node.turn);
    if (node.children == 0 && node.parent) leaves_.insert(node.turn);
  }

  void unlist(const Node& node) {
    if (node.best) open_.erase(node.turn);
    if (node.children == 0) leaves_.erase(node.turn);
  }

  [[nodiscard]] bool no_worse(Cost g, std::uint64_t length, Cost other_g, std::uint64_t other_length) const {
    return g <= other_g && (!depth_matters_ || length <= other_length);
  }

  [[nodiscard]] bool outdone(State state, Cost g, std::uint64_t length) const {
    const auto [first, last] = held_.equal_range(state);
    return std::any_of(first, last, [&](const auto& held) {
      return no_worse(held.second->origin->g, held.second->length, g, length);
    });
  }

  [[nodiscard]] Node* outdone_by(const Node& node) const {
    const auto [first, last] = held_.equal_range(node.origin->state);
    const auto rival = std::find_if(first, last, [&](const auto& held) {
      return no_worse(node.origin->g, node.length, held.second->origin->g, held.second->length);
    });
    return rival == last ? nullptr : rival->second;
  }

  static Solution<State> solution(const Node& parent, const Branch& goal) {
    Solution<State> found{goal.g, std::vector<State>(parent.length + 1, goal.state)};
    for (const Node* node = &parent; node->origin; node = node->parent) {
      found.path[node->length - 1] = node->origin->state;
    }
    return found;
  }

  Expander<S>& search_;
  H& heuristic_;
  std::uint64_t memory_;
  bool depth_matters_ = false;
  std::deque<Node> nodes_;
  std::vector<Node*> free_;
  std::unordered_multimap<State, Node*> held_;
  std::set<Turn> open_;    // the nodes with a waiting branch
  std::set<Turn> leaves_;  // the nodes without a child
  NodeNumber made_ = 0;
};

}  // namespace roadstar::search
