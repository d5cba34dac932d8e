#pragma once

#include <vector>

#include "map/estimates.hpp"

namespace roadstar {

// What is wrong with a table of estimates. Each list has its worst case first.
struct EstimatesCheck {
  // A road along which the estimate falls by more than the road costs.
  struct Drop {
    NodeId from, to;
    Cost before, after, road;
  };

  const RoadMap* map;
  const Metric* metric;
  NodeId goal;
  std::size_t unlisted;  // nodes that count as 0 for want of an estimate
  std::vector<EstimateTable::Overestimate> overestimates;
  std::vector<Drop> drops;

  [[nodiscard]] bool admissible() const { return overestimates.empty(); }
  [[nodiscard]] bool consistent() const { return admissible() && drops.empty(); }
};

// A table that names no goal is for its one town with the estimate 0; this fails if there is not just one.
EstimatesCheck check_estimates(const RoadMap& map, const Metric& metric, Estimates estimates);

}  // namespace roadstar
