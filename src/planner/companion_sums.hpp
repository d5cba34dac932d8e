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
  for (const auto& [state, parent, cost] : flood.tree()) {
    if (parent == kNone) continue;
    sums[state] = sums[parent] + second->cost(outward ? pricing.cheapest_arc(parent, state)
                                                      : pricing.cheapest_arc(state, parent));
  }
}

}  // namespace roadstar
