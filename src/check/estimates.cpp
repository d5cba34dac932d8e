#include <algorithm>
#include <set>
#include <tuple>

#include "base/error.hpp"
#include "check/check.hpp"

namespace roadstar {
namespace {

NodeId implied_goal(const Estimates& estimates) {
  const auto zeros = std::ranges::count(estimates.values, 0.0);
  if (zeros != 1)
    fail("{} towns have the estimate 0, so the table's goal is unclear; name it with " OPTION("goal"), zeros);
  return estimates.nodes[std::ranges::find(estimates.values, 0.0) - estimates.values.begin()];
}

std::vector<EstimatesCheck::Drop> drops_of(const Weights& weights, const EstimateTable& table) {
  const RoadMap& map = weights.map();
  const Graph& graph = map.graph();
  std::vector<EstimatesCheck::Drop> drops;
  for (StateId state{}; state < graph.state_count(); ++state) {
    for (const ArcId arc : graph.arcs(state)) {
      const StateId next = graph.heads[arc];
      if (table(state) <= weights.cost(arc) + table(next)) continue;
      drops.push_back({map.node_of(state), map.node_of(next), table(state), table(next), weights.cost(arc)});
    }
  }
  std::ranges::sort(drops, {}, [](const auto& drop) {
    return std::tuple(drop.road + drop.after - drop.before, drop.from, drop.to);
  });
  // Parallel roads and turn rules give several arcs between two nodes.
  std::set<std::pair<NodeId, NodeId>> listed;
  std::erase_if(drops, [&](const auto& drop) { return !listed.emplace(drop.from, drop.to).second; });
  return drops;
}

}  // namespace

EstimatesCheck check_estimates(const RoadMap& map, const Metric& metric, Estimates estimates) {
  if (estimates.goal == NodeId::none) estimates.goal = implied_goal(estimates);
  const Weights weights(map, metric);
  const EstimateTable table(weights, estimates);
  const std::size_t listed = estimates.nodes.size() + 1 - std::ranges::count(estimates.nodes, estimates.goal);
  return {&map,
          &metric,
          estimates.goal,
          map.node_count() - listed,
          table.overestimates(),
          drops_of(weights, table)};
}

}  // namespace roadstar
