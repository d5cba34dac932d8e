#pragma once

#include <algorithm>
#include <deque>
#include <set>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "search/outcome.hpp"
#include "search/recorder.hpp"

namespace roadstar::search {

// The search tree of SMA*: at most `memory` expanded nodes, each of which knows its successors' f.
// To make room it forgets the leaf of highest f, and the leaf's parent keeps that f for it.
template <class State>
class BoundedTree {
 public:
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

  // With `depth_matters`, a cheaper way to a state outdoes another only if it is no longer either.
  BoundedTree(const Branch& start, std::uint64_t memory, bool depth_matters, Recorder& recorder)
      : memory_(memory), depth_matters_(depth_matters), recorder_(recorder) {
    recorder_.on_round();
    // The tree hangs from a node that stands for no state.
    Node& top = nodes_.emplace_back();
    add_branches(top, {&start, 1});
  }

  // The node whose best branch is to be taken next, or none when the frontier is empty.
  [[nodiscard]] Node* next() const { return open_.empty() ? nullptr : std::get<Node*>(*open_.begin()); }

  // Whether the tree holds a way to the state that is at least as good.
  [[nodiscard]] bool outdoes(State state, Cost g, std::uint64_t length) const {
    const auto [first, last] = held_.equal_range(state);
    return std::any_of(first, last, [&](const auto& held) {
      return no_worse(held.second->origin->g, held.second->length, g, length);
    });
  }

  // Turns the parent's best branch into a node with these successors.
  void grow(Node& parent, std::span<const Branch> successors) {
    Node& node = free_.empty() ? nodes_.emplace_back() : *free_.back();
    if (!free_.empty()) free_.pop_back();
    node.parent = &parent;
    node.origin = parent.best;
    node.length = parent.length + 1;
    unlist(parent);
    node.origin->child = &node;
    ++parent.children;
    list(parent);
    while (Node* rival = outdone_by(node)) uproot(*rival);
    if (held_.size() == memory_) {
      Node& worst = *std::get<Node*>(*leaves_.rbegin());
      release(worst, worst.best ? worst.best->f : kUnreachable, Fate::forgotten);
    }
    held_.emplace(node.origin->state, &node);
    add_branches(node, successors);
  }

  // Takes the node's best branch off the frontier for good.
  void close(Node& node, Fate fate) {
    recorder_.on_leave(node.best->number, fate);
    unlist(node);
    node.best->f = kUnreachable;
    list(node);
  }

  // From now on every f up to `level` counts as equal, so that the search is depth-first among them.
  void flatten(Cost level) {
    level_ = level;
    std::vector<Node*> below;
    for (auto turn = open_.begin(); turn != open_.end() && std::get<0>(*turn) < level; ++turn) {
      below.push_back(std::get<Node*>(*turn));
    }
    for (Node* node : below) {
      unlist(*node);
      list(*node);
    }
  }

  // The path that ends with the node's best branch.
  static Solution<State> path_through(const Node& last) {
    Solution<State> solution{last.best->g, std::vector<State>(last.length + 1, last.best->state)};
    for (const Node* node = &last; node->origin; node = node->parent) {
      solution.path[node->length - 1] = node->origin->state;
    }
    return solution;
  }

 private:
  void add_branches(Node& node, std::span<const Branch> successors) {
    node.branches.assign(successors.begin(), successors.end());
    for (Branch& branch : node.branches) announce(node, branch);
    list(node);
  }

  void announce(const Node& node, Branch& branch) {
    if (!branch.waiting()) return;
    branch.number = ++made_;
    const NodeNumber parent = node.origin ? node.origin->number : 0;
    recorder_.on_queue(TreeNode<State>{made_, parent, branch.state, branch.g, branch.h, branch.f});
  }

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
      if (branch.waiting()) recorder_.on_leave(branch.number, fate);
    }
    auto entry = held_.equal_range(leaf.origin->state).first;
    while (entry->second != &leaf) ++entry;
    held_.erase(entry);
    free_.push_back(&leaf);

    Node& parent = *leaf.parent;
    unlist(parent);
    leaf.origin->child = nullptr;
    leaf.origin->f = backed_up_f;
    --parent.children;
    announce(parent, *leaf.origin);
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
    if (node.best) {
      const auto deepest_first = -static_cast<std::int64_t>(node.length);
      node.turn = {std::max(node.best->f, level_), deepest_first, node.best->number, &node};
      open_.insert(node.turn);
    } else {
      // Dead ends are forgotten first, the oldest of them before the others.
      node.turn = {kUnreachable, 0, node.origin ? ~node.origin->number : 0, &node};
    }
    if (node.children == 0 && node.parent) leaves_.insert(node.turn);
  }

  void unlist(const Node& node) {
    if (node.best) open_.erase(node.turn);
    if (node.children == 0) leaves_.erase(node.turn);
  }

  [[nodiscard]] bool no_worse(Cost g, std::uint64_t length, Cost other_g, std::uint64_t other_length) const {
    return g <= other_g && (!depth_matters_ || length <= other_length);
  }

  [[nodiscard]] Node* outdone_by(const Node& node) const {
    const auto [first, last] = held_.equal_range(node.origin->state);
    const auto rival = std::find_if(first, last, [&](const auto& held) {
      return no_worse(node.origin->g, node.length, held.second->origin->g, held.second->length);
    });
    return rival == last ? nullptr : rival->second;
  }

  std::uint64_t memory_;
  bool depth_matters_;
  Recorder& recorder_;
  std::deque<Node> nodes_;
  std::vector<Node*> free_;
  std::unordered_multimap<State, Node*> held_;
  std::set<Turn> open_;    // the nodes with a waiting branch
  std::set<Turn> leaves_;  // the nodes without a child
  Cost level_ = 0;
  NodeNumber made_ = 0;
};

}  // namespace roadstar::search
