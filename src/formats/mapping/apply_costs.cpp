#include "formats/mapping/cost_fields.hpp"
#include "formats/mapping/lengths.hpp"
#include "formats/mapping/speeds.hpp"
#include "formats/mapping/stages.hpp"
#include "map/roads/road_costs.hpp"

namespace roadstar::formats {
namespace {

// A closed direction may hold anything, and a blank reverse cost is the same as the cost.
CostColumn column_of(const CostPlan::Cost& cost, std::vector<double> forward, std::vector<double> backward) {
  for (std::size_t i = 0; i < forward.size(); ++i) {
    if (!backward.empty() && std::isnan(backward[i])) backward[i] = forward[i];
    if (!backward.empty() && !is_cost(backward[i])) backward[i] = 0;
    if (!is_cost(forward[i])) forward[i] = 0;
  }
  return {cost.name, cost.unit, std::move(forward), std::move(backward)};
}

CostColumn take_field(const CostPlan::Cost& cost, Draft& draft) {
  std::vector<double> forward = std::move(draft.columns[cost.column].values);
  if (cost.blank_is_length) {
    const std::vector<double> lengths = measured_lengths(draft.network, cost.unit);
    for (std::size_t i = 0; i < forward.size(); ++i) {
      if (std::isnan(forward[i])) forward[i] = std::round(lengths[i] * 1e6) / 1e6;
    }
  }
  return column_of(
      cost, std::move(forward),
      cost.reverse == kNone ? std::vector<double>() : std::move(draft.columns[cost.reverse].values));
}

CostColumn times_of(const CostPlan::Cost& cost, const std::string& length_unit, const Draft& draft) {
  const Speeds speeds(draft, length_unit);
  CostColumn times = column_of(
      cost,
      cost.column == kNone ? measured_lengths(draft.network, length_unit) : draft.columns[cost.column].values,
      cost.reverse == kNone ? std::vector<double>() : draft.columns[cost.reverse].values);
  if (times.backward.empty()) times.backward = times.forward;
  for (std::size_t road = 0; road < times.forward.size(); ++road) {
    times.forward[road] /= speeds.of(road, false);
    times.backward[road] /= speeds.of(road, true);
  }
  times = column_of(cost, std::move(times.forward), std::move(times.backward));
  if (times.backward == times.forward) times.backward = std::vector<double>();
  times.measured = true;
  return times;
}

// A cost that is too large to be added to the others stands for "closed". Returns how many roads had one.
std::size_t close_outliers(CostColumn& column, std::vector<Road>& roads) {
  const double least = least_outlier(column);
  std::size_t count = 0;
  for (std::size_t i = 0; i < roads.size(); ++i) {
    double& back = (column.backward.empty() ? column.forward : column.backward)[i];
    const unsigned closed =
        (column.forward[i] >= least ? Road::kForward : 0) | (back >= least ? Road::kBackward : 0);
    count += (roads[i].flags & closed) != 0 ? 1 : 0;
    roads[i].flags &= ~closed;
    for (double* cost : {&column.forward[i], &back}) *cost = *cost >= least ? 0 : *cost;
  }
  return count;
}

}  // namespace

std::string apply(const CostPlan& plan, Draft& draft) {
  using From = CostPlan::Cost::From;
  Network& network = draft.network;
  if (!plan.keeps_estimates) network.estimates.clear();
  network.costs.resize(plan.costs.size());
  // Fields come last, since taking one empties it.
  for (const bool of_field : {false, true}) {
    for (std::size_t i = 0; i < plan.costs.size(); ++i) {
      const CostPlan::Cost& cost = plan.costs[i];
      if (of_field != (cost.from == From::field)) continue;
      network.costs[i] =
          of_field                    ? take_field(cost, draft)
          : cost.from == From::speeds ? times_of(cost, plan.length_unit, draft)
          : cost.from == From::lines
              ? CostColumn{cost.name, cost.unit, measured_lengths(network, cost.unit), {}, true}
              : CostColumn{cost.name, cost.unit, std::vector<double>(network.roads.size(), 1)};
    }
  }
  draft.columns.clear();
  // Roads are open or closed for all costs alike, so a further cost that would close some is left out.
  network.costs.erase(std::remove_if(network.costs.begin() + 1, network.costs.end(), std::not_fn(can_hold)),
                      network.costs.end());
  const std::size_t closed = can_hold(network.costs[0]) ? 0 : close_outliers(network.costs[0], network.roads);
  return closed == 0 ? "" : fmt::format("a huge cost closes {} {}", closed, closed == 1 ? "road" : "roads");
}

}  // namespace roadstar::formats
