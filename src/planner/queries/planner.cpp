#include "planner/queries/planner.hpp"

#include "map/geometry/snap.hpp"

namespace roadstar {

Planner::Planner(const Atlas& atlas, const RouteRequest& request)
    : Planner(atlas, atlas.messages().spelling) {
  configure(request);
}

void Planner::configure(RouteRequest request) { configure(Query::of(*atlas_, std::move(request))); }

void Planner::configure(Query query) {
  validate(query.request);
  algorithm_ = algorithm_for(query.weights, query.request);
  query_ = std::move(query);
}

Route Planner::find(const Location& from, const Location& to, bool with_roads) {
  if (from.choices || to.choices) {
    Route failed;
    for (const auto& [start, end] : choices_for(from, to)) {
      Route route = find(from.choice(start), to.choice(end), with_roads);
      if (route.found() || route.status == search::Status::stopped) return route;
      // The best-connected ends tell best why there is no route.
      failed = std::move(route);
    }
    return failed;
  }
  Route route{.map = &weights().map(),
              .metric = &weights().metric(),
              .algorithm = algorithm_,
              .from = from,
              .to = to};
  engine_for(Engines::Job::route).route(*query_, route, with_roads);
  return route;
}

Route Planner::route(const Location& from, const Location& to) {
  Route route = find(from, to, true);
  if (!route.found()) route.reason = spell(explain_briefly(route), spelling_);
  return route;
}

void Planner::add_alternatives(Route& best, std::size_t count) {
  if (best.found() && (!best.optimal() || best.sought_alternatives)) {
    fail(OPTION("alternatives") " needs a route that is guaranteed best, and no " OPTION(
        "solutions") "; use " OPTION("algorithm=astar"));
  }
  best.sought_alternatives = true;
  if (!best.found() || count == 0 || best.cost == 0) return;
  alternatives::Judge judge(weights(), best, count);
  engine_for(Engines::Job::alternatives).offer_alternatives(*query_, best, judge);
}

}  // namespace roadstar
