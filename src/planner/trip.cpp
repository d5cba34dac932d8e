#include "planner/trip.hpp"

#include "map/snap.hpp"
#include "planner/alternatives.hpp"
#include "planner/explain.hpp"
#include "planner/locate.hpp"

namespace roadstar {
namespace {

// The stop once for each way of passing it that the turn rules tell apart.
std::vector<Location> approaches_of(const Pricing& pricing, const Location& stop) {
  if (!pricing.map().topology().has_turn_rules()) return {stop};
  std::vector<Location> approaches;
  for (const Anchor& anchor : pricing.arrivals(stop)) {
    approaches.emplace_back(stop).approach = anchor.stretch ? anchor.stretch->arc : anchor.state;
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
Route join_legs(const Pricing& pricing, std::vector<Route> legs) {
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
  trip.follow(pricing, std::move(way));
  return trip;
}

Route leg_by_leg(Router& router, std::span<const Location> stops) {
  std::vector<Route> legs;
  for (std::size_t i = 1; i < stops.size(); ++i) legs.push_back(router.route(stops[i - 1], stops[i]));
  return join_legs(router.pricing(), std::move(legs));
}

// The cheapest trip to each of the approaches, going on from the arrivals at the stop before. `failed` gets a
// leg that was not found.
std::vector<Arrival> go_on(Router& router, std::span<const Arrival> before,
                           std::span<const Location> approaches, Route& failed) {
  std::vector<Arrival> reached;
  for (const Location& approach : approaches) {
    Arrival best;
    for (std::size_t i = 0; i < before.size(); ++i) {
      Route leg = router.route(before[i].leg.to, approach);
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

Route straight_through(Router& router, std::span<const Location> stops) {
  const Pricing pricing = router.pricing();
  // The best approach to a stop depends on the legs after it, so each approach keeps its own best trip.
  std::vector<std::vector<Arrival>> arrivals{{{.leg = {.to = stops.front()}, .total = 0}}};
  for (std::size_t stop = 1; stop < stops.size(); ++stop) {
    const auto approaches =
        stop + 1 < stops.size() ? approaches_of(pricing, stops[stop]) : std::vector{stops[stop]};
    Route failed;
    auto reached = go_on(router, arrivals.back(), approaches, failed);
    if (reached.empty() && stop > 1 && failed.status != search::Status::stopped) {
      // With no legal way on, the traveller turns round at the stop.
      for (Arrival& arrival : arrivals.back()) arrival.leg.to.approach = kNone;
      reached = go_on(router, arrivals.back(), approaches, failed);
    }
    if (reached.empty()) return failed;
    arrivals.push_back(std::move(reached));
  }

  std::vector<Route> legs(stops.size() - 1);
  for (std::size_t stop = legs.size(), taken = 0; stop > 0; --stop) {
    legs[stop - 1] = std::move(arrivals[stop][taken].leg);
    taken = arrivals[stop][taken].previous;
  }
  return join_legs(pricing, std::move(legs));
}

// A stop is one place for both of its legs: all stay on their nearest roads, or else all take better ones.
template <class Plan>
Route with_choices(Router& router, std::span<const Location> stops, Plan plan) {
  if (stops.size() == 2 ||
      std::ranges::none_of(stops, [](const Location& stop) { return stop.choices != nullptr; }))
    return plan(router, stops);
  Route route = plan(router, choose_all(stops, 0));
  return route.found() || route.status == search::Status::stopped ? std::move(route)
                                                                  : plan(router, choose_all(stops, 1));
}

}  // namespace

Route route_leg_by_leg(Router& router, std::span<const Location> stops) {
  return with_choices(router, stops, leg_by_leg);
}

Route route_through(Router& router, std::span<const Location> stops) {
  return stops.size() == 2 ? router.route(stops[0], stops[1]) : with_choices(router, stops, straight_through);
}

Route plan_trip(Router& router, std::span<const Location> stops, std::optional<std::size_t> alternatives) {
  const RouteOptions& options = router.options();
  if (stops.size() > 2 &&
      (alternatives || options.trace || options.estimates || options.settings.solutions > 1)) {
    fail(
        "--via does not go with --alternatives, --solutions, --estimates or a trace; ask for one leg at a "
        "time");
  }
  Route route = route_through(router, stops);
  explain_fully(router, route);
  if (alternatives) add_alternatives(router, route, *alternatives);
  return route;
}

Route plan_trip(Router& router, std::span<const std::string> places,
                std::optional<std::size_t> alternatives) {
  return plan_trip(router, locate_all(router.atlas(), places), alternatives);
}

}  // namespace roadstar
