#include "weights/estimates.hpp"

#include <algorithm>

#include "map/geometry/snap.hpp"
#include "weights/dijkstra.hpp"

namespace roadstar {

EstimateTable::EstimateTable(const Weights& weights, const Estimates& estimates)
    : goal_(estimates.goal), by_state_(weights.map().graph().state_count()) {
  const RoadMap& map = weights.map();
  const Metric& metric = weights.metric();
  Dijkstra dijkstra;
  dijkstra.run(weights.with({}), location_of(map, goal_), Dijkstra::Direction::inward);
  for (std::size_t i = 0; i < estimates.nodes.size(); ++i) {
    const NodeId node = estimates.nodes[i];
    // Even a wild estimate must not pass for "no way".
    const Cost estimate = std::min(metric.ticks(estimates.values[i]), kUnreachable / 4);
    const auto [first, end] = map.topology().states_of(node);
    std::fill(by_state_.begin() + first, by_state_.begin() + end, estimate);
    // The state without history has the most ways on, and so the node's lowest cost.
    const Cost truth = dijkstra.cost(first);
    if (estimate > truth) overestimates_.push_back({node, estimate, truth});
  }
  std::ranges::sort(overestimates_, {}, [](const Overestimate& over) {
    return std::pair(over.truth - over.estimate, over.node);
  });
}

}  // namespace roadstar
