#pragma once

#include <bitset>
#include <boost/container/small_vector.hpp>

#include "map/boost_graph.hpp"
#include "map/pricing.hpp"

namespace roadstar {

// The search space of one trip: the map's graph, plus a state for each end that lies in mid-road.
class RouteSpace {
 public:
  using State = StateId;

  // Fans of the pricing's metric change only the speed.
  RouteSpace(const Pricing& pricing, const Location& from, const Location& to, const Fans* fans = nullptr);

  [[nodiscard]] StateId start() const { return start_; }
  [[nodiscard]] bool is_goal(StateId state) const { return state - first_goal_ < goal_count_; }
  [[nodiscard]] StateId state_count() const { return mid_road_goal() + 1; }
  [[nodiscard]] Cost typical_step() const { return pricing_.metric().typical; }

  // The two states past the graph's own.
  [[nodiscard]] StateId mid_road_start() const { return graph_->state_count(); }
  [[nodiscard]] StateId mid_road_goal() const { return graph_->state_count() + 1; }

  template <class Visit>
  [[gnu::always_inline]] void for_each_successor(StateId state, Visit&& visit) const {
    if (!is_ordinary(state)) [[unlikely]] {
      for (const auto& [next, cost] : unusual_successors(state)) visit(next, cost);
      return;
    }
    for (auto [edge, end] = out_edges(state, *graph_); edge != end; ++edge) {
      visit(target(*edge, *graph_), Cost{narrow_costs_[edge->arc]});
    }
  }

  [[nodiscard]] const search::Fan<StateId>* fans() const { return fans_; }
  [[nodiscard]] bool has_fan(StateId state) const {
    return fans_ != nullptr && degrees_[state] != Fans::kUnusable && is_unmarked(state);
  }
  [[nodiscard]] unsigned generated(StateId state) const { return degrees_[state]; }

  // The cheapest roads along a path of states.
  [[nodiscard]] std::vector<Stretch> stretches(std::span<const StateId> path) const;

 private:
  struct Link {
    StateId from;
    StateId to;
    Cost cost;
    Stretch stretch;
  };
  using Successors = boost::container::small_vector<std::pair<StateId, Cost>, 16>;

  // Whether the state's successors are just its arcs, at their usual 32-bit costs.
  [[nodiscard]] bool is_ordinary(StateId state) const {
    return state < ordinary_below_ && is_unmarked(state);
  }
  [[nodiscard]] bool is_unmarked(StateId state) const {
    return state - first_marked_ >= marked_span_ || !marks_[state % kMarks];
  }
  void mark_unusual(StateId state);
  void mark_conditions();
  [[nodiscard]] Successors unusual_successors(StateId state) const;

  Pricing pricing_;
  const Graph* graph_;
  const std::uint32_t* narrow_costs_;
  const search::Fan<StateId>* fans_ = nullptr;
  const std::uint8_t* degrees_ = nullptr;

  std::vector<Link> links_;
  StateId start_;
  StateId ordinary_below_;
  StateId first_goal_ = 0;
  StateId goal_count_ = 0;
  // The states with a link, a closure or a delay lie in this span, and their remainders are marked.
  static constexpr std::size_t kMarks = 4096;
  StateId first_marked_ = 0;
  StateId marked_span_ = 0;
  std::bitset<kMarks> marks_;
};

}  // namespace roadstar
