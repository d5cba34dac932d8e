#pragma once

#include "map/pricing.hpp"

namespace roadstar {

// The map searched backwards from a location, with no goal: g is the cost of getting there.
class ReverseSpace {
 public:
  using State = StateId;

  ReverseSpace(const Pricing& pricing, const Location& to)
      : pricing_(pricing), reverse_(&pricing.map().reverse_graph()), arrivals_(pricing.arrivals(to)) {}

  [[nodiscard]] StateId start() const { return reverse_->graph.state_count(); }
  [[nodiscard]] static bool is_goal(StateId /*state*/) { return false; }
  [[nodiscard]] StateId state_count() const { return start() + 1; }
  [[nodiscard]] Cost typical_step() const { return pricing_.metric().typical; }

  template <class Visit>
  void for_each_successor(StateId state, Visit&& visit) const {
    if (state == start()) {
      for (const Anchor& anchor : arrivals_) visit(anchor.state, anchor.cost);
      return;
    }
    const Graph& graph = reverse_->graph;
    for (ArcId arc = graph.first_arc[state]; arc < graph.first_arc[state + 1]; ++arc) {
      const Cost cost = pricing_.cost(reverse_->original_arcs[arc]);
      if (cost < kUnreachable) visit(graph.heads[arc], cost);
    }
  }

 private:
  Pricing pricing_;
  const ReverseGraph* reverse_;
  std::vector<Anchor> arrivals_;
};

}  // namespace roadstar
