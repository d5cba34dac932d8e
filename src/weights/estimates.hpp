#pragma once

#include <vector>

#include "weights/weights.hpp"

namespace roadstar {

// A table of estimates for one goal, as a heuristic.
class EstimateTable {
 public:
  EstimateTable(const Weights& weights, const Estimates& estimates);

  [[nodiscard]] NodeId goal() const { return goal_; }
  Cost operator()(StateId state) const { return state < by_state_.size() ? by_state_[state] : 0; }

  struct Overestimate {
    NodeId node;
    Cost estimate;
    Cost truth;
  };
  // Where the table is above the cheapest cost to the goal, the worst first. It is admissible when there are
  // none.
  [[nodiscard]] const std::vector<Overestimate>& overestimates() const { return overestimates_; }
  [[nodiscard]] bool admissible() const { return overestimates_.empty(); }

 private:
  NodeId goal_;
  std::vector<Cost> by_state_;
  std::vector<Overestimate> overestimates_;
};

}  // namespace roadstar
