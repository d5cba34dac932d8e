
#include "base/text.hpp"
#include "map/geometry/snap.hpp"
#include "planner/queries/cost_matrix.hpp"
#include "planner/queries/queries.hpp"

namespace roadstar {
namespace {

using StopCosts = ordering::CostTable;

// An open tour is a cycle through one more stop, which joins its end to its start for nothing.
StopCosts with_free_return(const StopCosts& costs, const TourRequest& shape) {
  const int count = costs.size;
  StopCosts wider(count + 1);
  for (int from = 0; from < count; ++from) {
    for (int to = 0; to < count; ++to) wider(from + 1, to + 1) = costs(from, to);
    wider(0, from + 1) = shape.starts_at_first && from != 0 ? kUnreachable : 0;
    wider(from + 1, 0) = shape.ends_at_last && from != count - 1 ? kUnreachable : 0;
  }
  return wider;
}

// Makes an impossible step dearer than any cycle without one, and keeps every sum in range.
StopCosts with_finite_costs(StopCosts costs) {
  Cost highest = 0;
  for (const Cost cost : costs.cells) highest = std::max(highest, cost < kUnreachable ? cost : 0);
  int shift = 0;
  while ((highest >> shift) + 1 > kUnreachable / 4 / costs.size / costs.size) ++shift;
  for (Cost& cost : costs.cells)
    cost = cost < kUnreachable ? cost >> shift : ((highest >> shift) + 1) * costs.size;
  return costs;
}

std::vector<std::size_t> best_order(const StopCosts& costs, const TourRequest& shape, bool exact,
                                    ordering::Effort effort, const Poll& poll) {
  const StopCosts table = with_finite_costs(shape.round_trip ? costs : with_free_return(costs, shape));
  const auto cycle = exact ? ordering::cheapest_cycle(table) : ordering::cheap_cycle(table, effort, poll);
  std::vector<std::size_t> order;
  const int added = shape.round_trip ? 0 : 1;
  for (std::size_t i = added; i < cycle.size(); ++i) order.push_back(cycle[i] - added);
  return order;
}

bool is_possible(const StopCosts& costs, const TourRequest& shape, std::span<const std::size_t> order) {
  const auto is_cut = [&](std::size_t from, std::size_t to) {
    return costs(static_cast<int>(from), static_cast<int>(to)) >= kUnreachable;
  };
  if (std::ranges::adjacent_find(order, is_cut) != order.end()) return false;
  if (shape.round_trip) return !is_cut(order.back(), order.front());
  return (!shape.starts_at_first || order.front() == 0) &&
         (!shape.ends_at_last || order.back() + 1 == order.size());
}

// Of the steps that the tour's shape needs and the map lacks, one at the stop that lacks most.
Route failure(Planner& planner, const StopCosts& costs, const TourRequest& shape,
              std::span<const Location> stops) {
  std::vector<int> lacking(costs.size);
  std::vector<std::pair<int, int>> cuts;
  for (int from = 0; from < costs.size; ++from) {
    for (int to = 0; to < costs.size; ++to) {
      const bool needed = shape.round_trip || costs(to, from) >= kUnreachable ||
                          (shape.starts_at_first && from == 0) ||
                          (shape.ends_at_last && to == costs.size - 1);
      if (costs(from, to) < kUnreachable || !needed) continue;
      cuts.emplace_back(from, to);
      ++lacking[from];
      ++lacking[to];
    }
  }
  if (cuts.empty())
    fail("found no order of these stops that the one-way roads allow; plan {} or fewer at a time",
         kMostExactStops);
  const auto [from, to] =
      std::ranges::max(cuts, {}, [&](auto cut) { return std::max(lacking[cut.first], lacking[cut.second]); });
  Route route = planner.route(stops[from], stops[to]);
  const bool entering = lacking[to] >= lacking[from];
  route.reason = fmt::format("the stop {} can't be {}: {}", quote(stops[entering ? to : from].name),
                             entering ? "reached" : "left", route.reason);
  return route;
}

// All stops stay on their nearest roads if those are one network, and otherwise take better ones.
std::vector<Location> on_one_network(const RoadMap& map, std::span<const Location> stops) {
  const auto component_length = [&](const Location& stop) {
    return map.component_lengths()[stop.on_roads.front().road];
  };
  if (std::ranges::none_of(stops, [](const Location& stop) { return stop.choices != nullptr; }))
    return {stops.begin(), stops.end()};
  auto nearest = choose_all(stops, 0);
  const bool together = std::ranges::all_of(nearest, [&](const Location& stop) {
    return !stop.on_roads.empty() && component_length(stop) > 0 &&
           component_length(stop) == component_length(nearest.front());
  });
  return together ? nearest : choose_all(stops, 1);
}

}  // namespace

Tour plan_tour(Planner& planner, std::vector<Location> stops, const TourRequest& shape, unsigned threads,
               ordering::Effort effort) {
  if (stops.size() < 2 || stops.size() > kMostStops)
    fail("a tour takes from 2 to {} stops, not {}", kMostStops, stops.size());
  stops = on_one_network(planner.atlas().map(), stops);

  StopCosts costs(static_cast<int>(stops.size()));

  CostMatrix(planner, stops, stops.size())
      .for_each_row(stops, threads, [&](std::size_t from, const CostMatrix::Row& row) {
        std::ranges::copy(row.costs, &costs(static_cast<int>(from), 0));
      });

  Tour tour{.stops = std::move(stops), .exact = static_cast<std::size_t>(costs.size) <= kMostExactStops};
  // Between two fixed ends, the way home is the same for every order.
  TourRequest ordered = shape;
  ordered.round_trip = shape.round_trip && !(shape.starts_at_first && shape.ends_at_last);
  tour.order = best_order(costs, ordered, tour.exact, effort, planner.query().poll());
  if (!is_possible(costs, ordered, tour.order)) {
    tour.route = failure(planner, costs, ordered, tour.stops);
    tour.order.clear();
    return tour;
  }
  if (shape.ends_at_last) std::ranges::rotate(tour.order, std::ranges::max_element(tour.order) + 1);
  std::vector<Location> visited;
  visited.reserve(tour.order.size() + 1);
  for (const std::size_t stop : tour.order) visited.push_back(tour.stops[stop]);
  if (shape.round_trip) visited.push_back(visited.front());
  tour.route = route_leg_by_leg(planner, visited);
  if (!tour.exact) tour.route.guarantee.reset();
  return tour;
}

}  // namespace roadstar
