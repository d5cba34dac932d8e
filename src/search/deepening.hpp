#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "roadstar/metric.hpp"
#include "search/expander.hpp"
#include "search/transpositions.hpp"

namespace roadstar::search {

// Raises a limit on f for a search that repeats its work under each one. The textbook's next limit is
// the least f that was cut off, but with real-valued costs that admits one more node at a time. This
// one rises by a stride that aims to double the work, so the repeats add only a constant factor.
class LimitSchedule {
 public:
  Cost next(Cost limit, Cost least_cut, std::uint64_t work) {
    if (work < 2 * last_work_) {
      stride_ = std::min(2 * std::max(stride_, least_cut - limit), kUnreachable);
    } else if (work > 4 * last_work_) {
      stride_ /= 2;
    }
    last_work_ = std::max<std::uint64_t>(work, 1);
    return std::max(least_cut, std::min(limit + stride_, kUnreachable - 1));
  }

 private:
  std::uint64_t last_work_ = 0;
  Cost stride_ = 0;
};

struct Rating {
  Cost h, f;
  Cost need;  // the least limit under which the node is taken
};

// One depth-first search with a limit on f, to be repeated with higher limits: the core of iterative
// deepening and of IDA*. It holds the current path, that path's untried moves, and a table of fixed size.
//
// The measure says how far a node has come (`progress`), and gives it a Rating (`rate`).
template <Space S, class Measure>
class Deepening {
 public:
  using State = typename S::State;

  struct Round {
    bool stopped = false;
    Cost least_cut = kUnreachable;  // the least limit that would have let the round go further
    Cost least_step = kUnreachable;
    std::optional<Solution<State>> solution;
  };

  Deepening(Expander<S>& search, Measure measure, std::uint64_t memory)
      : search_(search), measure_(measure), table_(table_size(search.space, memory)) {}

  // A solution ends the round if it needs no more than `enough`; else the round looks for a better one.
  Round run(Cost limit, Cost enough) {
    begin_round(limit);
    while (!waiting_.empty()) {
      const Node node = waiting_.back();
      waiting_.pop_back();
      while (path_.size() > node.depth) back_up();
      if (node.need > limit_ || table_.covers(node.state, progress(node), rounds_)) {
        search_.recorder.on_leave(node.number, Fate::dropped);
      } else if (search_.space.is_goal(node.state)) {
        keep_solution(node);
        if (node.need <= enough) break;
        limit_ = node.need - 1;
      } else if (search_.spent()) {
        round_.stopped = true;
        break;
      } else {
        descend(node);
      }
    }
    while (!path_.empty()) back_up();
    return std::move(round_);
  }

 private:
  struct Node {
    State state;
    Cost g, f, need;
    NodeNumber number;
    std::uint32_t depth;
  };
  struct Ancestor {
    State state;
    Cost progress;
    std::uint64_t expanded_before;
    std::uint32_t same_slot;
  };
  static constexpr std::size_t kSlots = 4096;

  static std::uint64_t table_size(const S& space, std::uint64_t memory) {
    if constexpr (NumberedSpace<S>) memory = std::min(memory, std::uint64_t{4} * space.state_count());
    return memory;
  }

  static Cost progress(const Node& node) { return Measure::progress(node.g, node.depth); }

  void begin_round(Cost limit) {
    ++rounds_;
    round_ = {};
    limit_ = limit;
    made_ = 0;
    waiting_.clear();
    search_.recorder.on_round(limit);
    queue(search_.space.start(), 0, 0, Node{});
  }

  [[gnu::always_inline]] void queue(State state, Cost g, std::uint32_t depth, const Node& parent) {
    const Rating rating = measure_.rate(state, g, depth, parent.f);
    if (rating.h >= kUnreachable) return;
    search_.recorder.on_queue(TreeNode<State>{++made_, parent.number, state, g, rating.h, rating.f});
    if (rating.need <= limit_) return waiting_.push_back({state, g, rating.f, rating.need, made_, depth});
    round_.least_cut = std::min(round_.least_cut, rating.need);
    search_.recorder.on_leave(made_, Fate::cut_off);
  }

  void descend(const Node& node) {
    std::uint32_t& slot = last_in_slot_[scatter(node.state, kSlots)];
    path_.push_back({node.state, progress(node), search_.expanded(), slot});
    slot = static_cast<std::uint32_t>(path_.size());
    const auto older = std::ssize(waiting_);
    const std::uint32_t depth = node.depth + 1;
    for (const auto& move : search_.expand(node.number, node.state, node.g)) {
      const Cost g = node.g + move.cost;
      round_.least_step = std::min(round_.least_step, move.cost);
      if (on_path(move.state) || table_.covers(move.state, Measure::progress(g, depth), rounds_)) continue;
      queue(move.state, g, depth, node);
    }
    std::reverse(waiting_.begin() + older, waiting_.end());
  }

  void back_up() {
    const Ancestor& last = path_.back();
    table_.remember(last.state, last.progress, rounds_, search_.expanded() - last.expanded_before);
    last_in_slot_[scatter(last.state, kSlots)] = last.same_slot;
    path_.pop_back();
  }

  // The path is also a chained hash table, whose links count from 1.
  [[nodiscard]] bool on_path(State state) const {
    std::uint32_t link = last_in_slot_[scatter(state, kSlots)];
    while (link != 0 && path_[link - 1].state != state) link = path_[link - 1].same_slot;
    return link != 0;
  }

  void keep_solution(const Node& goal) {
    search_.recorder.on_goal(goal.number);
    round_.solution = {goal.g};
    for (const Ancestor& ancestor : path_) round_.solution->path.push_back(ancestor.state);
    round_.solution->path.push_back(goal.state);
  }

  Expander<S>& search_;
  Measure measure_;
  Transpositions<State> table_;
  std::vector<Ancestor> path_;
  std::vector<std::uint32_t> last_in_slot_ = std::vector<std::uint32_t>(kSlots);
  std::vector<Node> waiting_;
  Round round_;
  Cost limit_ = 0;
  std::uint32_t rounds_ = 0;
  NodeNumber made_ = 0;
};

}  // namespace roadstar::search
