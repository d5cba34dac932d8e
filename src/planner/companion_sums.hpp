#pragma once

#include "base/zeroed.hpp"
#include "map/flood.hpp"
#include "planner/index_anchors.hpp"

namespace roadstar {

// For each state that the flood settled, what its cheapest way comes to in a second cost.
inline void sum_companion(const Flood& flood, const Pricing& pricing, const std::optional<Pricing>& second,
                          const Location& origin, Flood::Direction direction, Zeroed<Cost>& sums) {
  const bool outward = direction == Flood::Direction::outward;
  if (sums.size() == 0) sums = Zeroed<Cost>(pricing.map().graph().state_count());
  for (const hierarchy::Anchor& anchor :
       for_index(outward ? pricing.departures(origin) : pricing.arrivals(origin), second)) {
    if (anchor.cost == flood.cost(anchor.state)) sums[anchor.state] = anchor.second;
  }
  const auto tree = flood.tree();
  const auto arcs = Flood::arcs_of(tree, pricing, direction);
  for (std::size_t i = 0; i < tree.size(); ++i) {
    if (tree[i].parent != kNone) sums[tree[i].state] = sums[tree[i].parent] + second->cost(arcs[i]);
  }
}

}  // namespace roadstar
