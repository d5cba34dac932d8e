#pragma once

#include <optional>
#include <vector>

#include "search/best_first.hpp"
#include "search/bounded_tree.hpp"
#include "search/deepening.hpp"
#include "search/expander.hpp"

namespace roadstar::search {

// One pass of SMA*: A* in a tree that forgets.
//
// With real-valued costs a full tree can swing between two subtrees, growing each again for the sake
// of one new node. When that sets in, f is taken in bands: depth-first within each, and to its end.
template <Space S, Heuristic<S> H>
class SmaPass {
 public:
  using State = typename S::State;

  SmaPass(Expander<S>& search, H& heuristic, std::uint64_t memory, bool depth_matters)
      : search_(search),
        heuristic_(heuristic),
        memory_(memory),
        depth_matters_(depth_matters),
        tree_(branch_to(search.space.start(), 0, 0), memory, depth_matters, search.recorder),
        first_expansion_(search.expanded()) {}

  Outcome<State> run() {
    while (auto* parent = tree_.next()) {
      const Branch& branch = *parent->best;
      if (branch.f > level_ && !solution_) begin_band(branch.f);
      if (solution_ && (branch.f > level_ || solution_->cost <= bound_)) break;
      const bool goal = search_.space.is_goal(branch.state);
      if (needless(branch, parent->length + 1)) {
        tree_.close(*parent, Fate::dropped);
      } else if (parent->length + (goal ? 1 : 2) > memory_) {
        least_cut_ = std::min(least_cut_, std::max(bound_, branch.g + branch.h));
        if (!depth_matters_) return search_.end(Status::does_not_fit, bound_);
        tree_.close(*parent, Fate::cut_off);
      } else if (goal) {
        solution_ = Tree::path_through(*parent);
        tree_.close(*parent, Fate::goal);
      } else if (search_.spent()) {
        return search_.end(Status::stopped, std::min(bound_, least_cut_));
      } else {
        expand(*parent);
      }
    }
    auto outcome = solution_
                       ? search_.end(Status::found, std::move(*solution_))
                       : search_.end(least_cut_ < kUnreachable ? Status::does_not_fit : Status::no_route);
    if (least_cut_ < kUnreachable) outcome.bound = least_cut_;
    outcome.cut_short = outcome.cost > least_cut_;
    return outcome;
  }

 private:
  using Tree = BoundedTree<State>;
  using Branch = typename Tree::Branch;

  Branch branch_to(State state, Cost g, Cost parent_f) {
    const Cost h = heuristic_(state);
    return {state, g, h, AStarPriority{}(g, h, parent_f)};
  }

  [[nodiscard]] bool needless(const Branch& branch, std::uint64_t length) const {
    return (solution_ && branch.g + branch.h >= solution_->cost) ||
           tree_.outdoes(branch.state, branch.g, length);
  }

  void begin_band(Cost least_f) {
    constexpr std::uint64_t kByHand = 1000;
    const std::uint64_t expanded = search_.expanded() - first_expansion_;
    const bool swinging = expanded > kByHand && expanded / 4 > memory_;
    bound_ = least_f;
    level_ = swinging ? schedule_.next(level_, least_f, expanded - before_band_) : least_f;
    before_band_ = expanded;
    tree_.flatten(level_);
  }

  void expand(typename Tree::Node& parent) {
    const Branch& from = *parent.best;
    successors_.clear();
    for (const auto& move : search_.expand(from.number, from.state, from.g)) {
      if (tree_.outdoes(move.state, from.g + move.cost, parent.length + 2)) continue;
      successors_.push_back(branch_to(move.state, from.g + move.cost, from.f));
    }
    tree_.grow(parent, successors_);
  }

  Expander<S>& search_;
  H& heuristic_;
  std::uint64_t memory_;
  bool depth_matters_;
  Tree tree_;
  std::vector<Branch> successors_;
  std::optional<Solution<State>> solution_;
  LimitSchedule schedule_;
  Cost bound_ = 0;   // the band's lowest f
  Cost level_ = -1;  // and its highest
  Cost least_cut_ = kUnreachable;
  std::uint64_t first_expansion_;
  std::uint64_t before_band_ = 0;
};

// The cheapest solution of at most `memory` states. The first pass skips any dearer way to a state.
// That could lose the only way that fits, so if a path outgrows the memory, a second one weighs depth too.
template <Space S, Heuristic<S> H>
Outcome<typename S::State> sma_star(Expander<S>& search, H& heuristic, std::uint64_t memory) {
  auto outcome = SmaPass(search, heuristic, memory, false).run();
  if (outcome.status != Status::does_not_fit) return outcome;
  const Cost bound = outcome.bound;
  outcome = SmaPass(search, heuristic, memory, true).run();
  outcome.bound = std::max(outcome.bound, bound);
  outcome.cut_short = outcome.cut_short && outcome.cost > outcome.bound;
  return outcome;
}

}  // namespace roadstar::search
