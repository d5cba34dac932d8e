#include "base/error.hpp"
#include "map/geometry/snap.hpp"
#include "planner/queries/planner.hpp"
#include "planner/queries/queries.hpp"

namespace roadstar {
namespace {

// The stop once for each way of passing it that the turn rules tell apart.
std::vector<Location> approaches_of(const Weights& weights, const Location& stop) {
  if (!weights.map().topology().has_turn_rules()) return {stop};
  std::vector<Location> approaches;
  for (const Anchor& anchor : weights.arrivals(stop)) {
    approaches.emplace_back(stop).approach =
        anchor.stretch ? index(anchor.stretch->arc) : index(anchor.state);
  }
  return approaches.empty() ? std::vector{stop} : approaches;
}

// The cheapest trip so far to one approach of a stop.
struct Arrival {
  Route leg;
  Cost total = kUnreachable;
  std::size_t previous = 0;
};

// The first leg that was not found stands for the whole.
Route join_legs(const Weights& weights, std::vector<Route> legs) {
  const auto failed = std::ranges::find_if_not(legs, &Route::found);
  if (failed != legs.end()) return std::move(*failed);
  Route trip = legs.front();
  trip.to = legs.back().to;
  trip.expanded = trip.generated = 0;
  std::vector<Stretch> way;
  for (const Route& leg : legs) {
    way.insert(way.end(), leg.stretches.begin(), leg.stretches.end());
    trip.legs.push_back({leg.to, way.size(), leg.cost});
    trip.expanded += leg.expanded;
    trip.generated += leg.generated;
    trip.guarantee = trip.guarantee && leg.guarantee ? std::max(trip.guarantee, leg.guarantee) : std::nullopt;
  }
  trip.follow(weights, std::move(way));
  return trip;
}

Route leg_by_leg(Planner& planner, std::span<const Location> stops) {
  std::vector<Route> legs;
  for (std::size_t i = 1; i < stops.size(); ++i) legs.push_back(planner.route(stops[i - 1], stops[i]));
  return join_legs(planner.weights(), std::move(legs));
}

// The cheapest trip to each of the approaches, going on from the arrivals at the stop before. `failed` gets a
// leg that was not found.
std::vector<Arrival> go_on(Planner& planner, std::span<const Arrival> before,
                           std::span<const Location> approaches, Route& failed) {
  std::vector<Arrival> reached;
  for (const Location& approach : approaches) {
    Arrival best;
    for (std::size_t i = 0; i < before.size(); ++i) {
      Route leg = planner.route(before[i].leg.to, approach);
      if (!leg.found()) {
        failed = std::move(leg);
        if (failed.status == search::Status::stopped) return {};
      } else if (const Cost total = before[i].total + leg.cost; total < best.total) {
        best = {std::move(leg), total, i};
      }
    }
    if (best.total < kUnreachable) reached.push_back(std::move(best));
  }
  return reached;
}

Route straight_through(Planner& planner, std::span<const Location> stops) {
  const Weights& weights = planner.weights();
  // The best approach to a stop depends on the legs after it, so each approach keeps its own best trip.
  std::vector<std::vector<Arrival>> arrivals{{{.leg = {.to = stops.front()}, .total = 0}}};
  for (std::size_t stop = 1; stop < stops.size(); ++stop) {
    const auto approaches =
        stop + 1 < stops.size() ? approaches_of(weights, stops[stop]) : std::vector{stops[stop]};
    Route failed;
    auto reached = go_on(planner, arrivals.back(), approaches, failed);
    if (reached.empty() && stop > 1 && failed.status != search::Status::stopped) {
      // With no legal way on, the traveller turns round at the stop.
      for (Arrival& arrival : arrivals.back()) arrival.leg.to.approach = kNone;
      reached = go_on(planner, arrivals.back(), approaches, failed);
    }
    if (reached.empty()) return failed;
    arrivals.push_back(std::move(reached));
  }

  std::vector<Route> legs(stops.size() - 1);
  for (std::size_t stop = legs.size(), taken = 0; stop > 0; --stop) {
    legs[stop - 1] = std::move(arrivals[stop][taken].leg);
    taken = arrivals[stop][taken].previous;
  }
  return join_legs(weights, std::move(legs));
}

// A stop is one place for both of its legs: all stay on their nearest roads, or else all take better ones.
template <class Plan>
Route with_choices(Planner& planner, std::span<const Location> stops, Plan plan) {
  if (stops.size() == 2 ||
      std::ranges::none_of(stops, [](const Location& stop) { return stop.choices != nullptr; }))
    return plan(planner, stops);
  Route route = plan(planner, choose_all(stops, 0));
  return route.found() || route.status == search::Status::stopped ? std::move(route)
                                                                  : plan(planner, choose_all(stops, 1));
}

}  // namespace

Route route_leg_by_leg(Planner& planner, std::span<const Location> stops) {
  return with_choices(planner, stops, leg_by_leg);
}

Route route_through(Planner& planner, std::span<const Location> stops) {
  return stops.size() == 2 ? planner.route(stops[0], stops[1])
                           : with_choices(planner, stops, straight_through);
}

Route plan_trip(Planner& planner, std::span<const Location> stops) {
  const RouteRequest& request = planner.query().request;
  if (stops.size() < 2) fail("a route needs at least two places");
  if (stops.size() > 2 && (request.alternatives || request.trace || !request.estimates.empty() ||
                           request.settings.solutions > 1)) {
    fail(OPTION("via") " does not go with " OPTION("alternatives") ", " OPTION("solutions") ", " OPTION(
        "estimates") " or a trace; ask for one leg at a time");
  }
  Route route = route_through(planner, stops);
  planner.explain_fully(route);
  if (request.alternatives) planner.add_alternatives(route, *request.alternatives);
  return route;
}

}  // namespace roadstar
