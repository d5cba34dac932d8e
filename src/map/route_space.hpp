#pragma once

#include <boost/container/small_vector.hpp>

#include "map/boost_graph.hpp"
#include "map/pricing.hpp"

namespace roadstar {

// The search space of one trip: the map's graph, plus a state for each end that lies in mid-road.
class RouteSpace {
 public:
  using State = StateId;

  RouteSpace(const Pricing& pricing, const Location& from, const Location& to);

  [[nodiscard]] StateId start() const { return start_; }
  [[nodiscard]] bool is_goal(StateId state) const { return state - first_goal_ < goal_count_; }
  [[nodiscard]] StateId state_count() const { return mid_road_goal() + 1; }
  [[nodiscard]] Cost typical_step() const { return pricing_.metric().typical; }

  // The two states past the graph's own.
  [[nodiscard]] StateId mid_road_start() const { return graph_->state_count(); }
  [[nodiscard]] StateId mid_road_goal() const { return graph_->state_count() + 1; }

  template <class Visit>
  [[gnu::always_inline]] void for_each_successor(StateId state, Visit&& visit) const {
    if (state >= ordinary_below_ || state - first_exit_ < exit_span_) [[unlikely]] {
      for (const auto& [next, cost] : unusual_successors(state)) visit(next, cost);
      return;
    }
    for (auto [edge, end] = out_edges(state, *graph_); edge != end; ++edge) {
      visit(target(*edge, *graph_), Cost{narrow_costs_[edge->arc]});
    }
  }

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

  // With closures, delays, 64-bit costs or a link.
  [[nodiscard]] Successors unusual_successors(StateId state) const;

  Pricing pricing_;
  const Graph* graph_;
  const std::uint32_t* narrow_costs_;
  std::vector<Link> links_;
  StateId start_;
  StateId ordinary_below_;
  StateId first_goal_ = 0;
  StateId goal_count_ = 0;
  StateId first_exit_ = 0;  // the states that link to a goal in mid-road lie in this span
  StateId exit_span_ = 0;
};

}  // namespace roadstar
