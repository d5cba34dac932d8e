#include "planner/requests/query.hpp"

namespace roadstar {

Query Query::of(const Atlas& atlas, RouteRequest request) {
  const Travel& travel = request.travel;
  const Metric& metric = atlas.metric(travel.cost);
  Changes changes;
  if (!travel.avoid.empty()) avoid(atlas, travel.avoid, changes);
  if (!travel.delays.empty()) read_delays(atlas, metric, travel.delays, changes);
  std::optional<Estimates> estimates;
  if (!request.estimates.empty()) estimates = read_estimates(atlas, metric, request.estimates);
  if (travel.poll) request.settings.limits.poll = travel.poll;
  Weights weights = atlas.weights(metric);
  return {changes.empty() ? std::move(weights) : weights.with(std::move(changes)), std::move(request),
          std::move(estimates)};
}

}  // namespace roadstar
