#include "planner/router.hpp"

#include "planner/explain.hpp"
#include "planner/index_anchors.hpp"
#include "planner/locate.hpp"

namespace roadstar {

using search::Algorithm;

Router::Router(const Atlas& atlas, RouteOptions options) : atlas_(&atlas), searcher_(atlas) {
  configure(std::move(options));
}

void Router::configure(RouteOptions options) {
  if (options.metric == nullptr) options.metric = &atlas_->metric();
  const bool needs_search = options.trace || options.heuristic || options.estimates;
  if (!options.algorithm) {
    const bool indexed = options.prefers_built_index ? atlas_->has_index(*options.metric)
                                                     : atlas_->came_indexed(*options.metric);
    const bool use_index = indexed && !needs_search && options.settings.weight == 1;
    options.algorithm = use_index ? Algorithm::hierarchy : Algorithm::astar;
  }
  if (options.algorithm == Algorithm::hierarchy && needs_search) {
    fail("the algorithm \"hierarchy\" has no trace and takes no heuristic; use --algorithm astar");
  }
  search::check(*options.algorithm, options.settings);
  options_ = std::move(options);
}

Router::Indexed& Router::indexed() {
  const Metric& metric = *options_.metric;
  if (const auto known = indexes_.find(&metric); known != indexes_.end()) return known->second;
  const hierarchy::Hierarchy& index = atlas_->index(metric);
  Indexed made{{atlas_->map().graph(), index}, hierarchy::Potential(index)};
  if (const Metric* second = atlas_->companion(metric)) made.second.emplace(atlas_->map(), *second);
  return indexes_.emplace(&metric, std::move(made)).first->second;
}

void Router::ask_index(Route& route, bool with_roads) {
  auto& [query, potential, second] = indexed();
  const Pricing prices = pricing();
  const auto departures = prices.departures(route.from);
  const auto arrivals = prices.arrivals(route.to);
  const auto sources = for_index(departures, second);
  const auto targets = for_index(arrivals, second);
  route.guarantee = 1;
  with_roads = with_roads || !prices.is_usual();
  const auto answer = with_roads ? query.route(sources, targets, arcs_) : query.cost(sources, targets);
  // Conditions only raise costs, so a best route that they leave alone is still the best.
  const auto is_affected = [&](ArcId arc) { return prices.cost(arc) != prices.usual_costs()[arc]; };
  if (!prices.is_usual() && answer.cost < kUnreachable && std::ranges::any_of(arcs_, is_affected)) {
    route.heuristic = HeuristicKind::hierarchy;
    potential.aim(targets);
    return searcher_.search_guided(route, prices, options_.settings.limits, potential);
  }

  route.expanded = answer.expanded;
  route.generated = answer.generated;
  if (answer.expanded > options_.settings.limits.max_expansions.value_or(answer.expanded)) {
    route.status = search::Status::stopped;
    return;
  }
  const auto direct = prices.along_one_road(route.from, route.to);
  if (direct && prices.cost(*direct) <= answer.cost) {
    route.follow(prices, {*direct});
  } else if (answer.cost >= kUnreachable) {
    return;
  } else if (with_roads) {
    std::vector<Stretch> way;
    way.reserve(arcs_.size() + 2);
    if (const auto& first = departures[answer.source].stretch) way.push_back(*first);
    for (const ArcId arc : arcs_) way.push_back(prices.whole(arc));
    if (const auto& last = arrivals[answer.target].stretch) way.push_back(*last);
    route.follow(prices, std::move(way));
  } else {
    route.cost = answer.cost;
    if (second) route.companion = {&second->metric(), answer.second};
  }
  route.status = search::Status::found;
}

Route Router::find(const Location& from, const Location& to, bool with_roads) {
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
  Route route{
      .map = &atlas_->map(), .metric = options_.metric, .algorithm = algorithm(), .from = from, .to = to};
  if (algorithm() == Algorithm::hierarchy) {
    ask_index(route, with_roads);
  } else {
    searcher_.search(route, pricing(), options_, with_roads || !route.map->reported_measures().empty());
  }
  return route;
}

Route Router::cost(const Location& from, const Location& to) { return find(from, to, false); }

Route Router::route(const Location& from, const Location& to) {
  Route route = find(from, to, true);
  if (!route.found()) route.reason = explain_briefly(route, options_);
  return route;
}

Route Router::route(std::string_view from, std::string_view to) {
  const auto [start, end] = locate(*atlas_, from, to);
  Route found = route(start, end);
  explain_fully(*this, found);
  return found;
}

}  // namespace roadstar
