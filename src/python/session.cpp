#include "python/session.hpp"

#include <map>
#include <set>

#include "base/parallel.hpp"
#include "output/map_file.hpp"
#include "planner/closures.hpp"
#include "planner/cost_matrix.hpp"
#include "planner/query_files/delays.hpp"
#include "planner/trip.hpp"

namespace roadstar::python {
namespace {

using search::Algorithm;

constexpr double kNoRoute = std::numeric_limits<double>::infinity();

template <class Job>
void for_each_item(std::size_t count, unsigned threads, LongCall& call, const Job& job) {
  parallel_chunks(count, 1, threads, [&](unsigned worker, std::size_t item) {
    call.poll();
    job(worker, item);
  });
}

// Gathers a batch's bad places, so that one error names them all.
class BadPlaces {
 public:
  // Nowhere, for a bad place.
  Location locate(const Atlas& atlas, const Spot& spot, std::size_t position) {
    try {
      return locate_spot(atlas, spot);
    } catch (const InputError& error) {
      add(position, error);
      return {};
    }
  }

  std::vector<Location> locate_each(const Atlas& atlas, std::span<const Spot> spots, LongCall& call) {
    std::vector<Location> locations(spots.size());
    for_each_item(spots.size(), atlas.threads(), call,
                  [&](unsigned, std::size_t i) { locations[i] = locate(atlas, spots[i], i); });
    return locations;
  }

  std::optional<std::pair<Location, Location>> locate(const Atlas& atlas, const Spot& from, const Spot& to,
                                                      std::size_t position) {
    try {
      return locate_ends(atlas, from, to);
    } catch (const InputError& error) {
      // Both ends may be bad.
      add(position, error);
      locate(atlas, to, position);
      return std::nullopt;
    }
  }

  void raise_unless(bool coerce) const {
    if (coerce || errors_.empty()) return;
    std::set<std::string_view> seen;
    std::string all;
    for (const auto& [position, error] : errors_) {
      if (seen.insert(error).second) all += (all.empty() ? "" : "\n") + error;
    }
    throw InputError(all);
  }

 private:
  void add(std::size_t position, const InputError& error) {
    const std::lock_guard lock(mutex_);
    errors_.emplace(position, error.what());
  }

  std::mutex mutex_;
  std::multimap<std::size_t, std::string> errors_;
};

}  // namespace

std::vector<NodeId> nodes_of(const Route& route) {
  std::vector<NodeId> nodes;
  if (!route.found()) return nodes;
  nodes.reserve(route.stretches.size() + 1);
  for (const Waypoint& point : waypoints(route)) {
    if (point.node != NodeId::none) nodes.push_back(point.node);
  }
  return nodes;
}

RouteOptions Session::options_for(const Query& query, LongCall& call, const Metric* metric) const {
  RouteOptions options{.metric = metric != nullptr ? metric : &atlas_.metric(query.cost),
                       .settings = {{query.max_expansions, query.timeout, [&call] { call.poll(); }},
                                    query.weight,
                                    query.memory},
                       .trace = query.trace,
                       .prefers_built_index = true};
  if (!query.heuristic.empty()) options.heuristic = heuristic_named(query.heuristic);
  if (!query.algorithm.empty()) options.algorithm = search::algorithm_named(query.algorithm);
  avoid(atlas_, query.avoid, options.conditions);
  if (!query.delays.empty()) read_delays(atlas_, *options.metric, query.delays, {}, options.conditions);
  return options;
}

std::unique_ptr<Router> Session::borrow(RouteOptions options) {
  std::unique_ptr<Router> router;
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    router = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!router) return std::make_unique<Router>(atlas_, std::move(options));
  router->configure(std::move(options));
  return router;
}

void Session::give_back(std::unique_ptr<Router> router) {
  const std::lock_guard lock(mutex_);
  idle_.push_back(std::move(router));
}

Route Session::route(std::span<const Spot> stops, const Query& query, std::size_t alternatives) {
  LongCall call;
  const std::vector<Location> locations = locate_trip(atlas_, stops);
  auto router = borrow(options_for(query, call));
  Route found = plan_trip(*router, locations, alternatives > 0 ? std::optional(alternatives) : std::nullopt);
  give_back(std::move(router));
  return found;
}

Tour Session::tour(std::span<const Spot> stops, const Query& query, TourShape shape) {
  LongCall call;
  std::vector<Location> locations = locate_trip(atlas_, stops);
  auto router = borrow(options_for(query, call));
  Tour found = plan_tour(*router, std::move(locations), shape, atlas_.threads());
  give_back(std::move(router));
  return found;
}

Reach Session::reach(const Spot& origin, std::span<const std::string> within, const Query& query,
                     bool reverse) const {
  LongCall call;
  const Metric& metric = query.cost.empty() ? metric_for_limits(atlas_, within) : atlas_.metric(query.cost);
  const RouteOptions options = options_for(query, call, &metric);
  return roadstar::reach(atlas_, {atlas_.map(), metric, &options.conditions}, locate_spot(atlas_, origin),
                         within, reverse ? Flood::Direction::inward : Flood::Direction::outward,
                         options.settings.limits.poll);
}

void Session::routes(std::span<const Spot> origins, std::span<const Spot> destinations, const Query& query,
                     std::span<double> costs, std::vector<std::vector<NodeId>>* paths) {
  LongCall call;
  const RouteOptions options = options_for(query, call);
  // Built here, where Ctrl-C reaches it.
  if (options.algorithm == Algorithm::hierarchy) atlas_.index(*options.metric);
  std::vector<std::unique_ptr<Router>> routers(thread_count(atlas_.threads()));
  BadPlaces bad;
  const auto answer = [&](unsigned worker, std::size_t i) {
    if (!routers[worker]) routers[worker] = borrow(options);
    const auto ends = bad.locate(atlas_, origins[i], destinations[i], i);
    costs[i] = std::nan("");
    if (!ends) return;
    const auto& [from, to] = *ends;
    const Route found = paths != nullptr ? routers[worker]->route(from, to) : routers[worker]->cost(from, to);
    const bool decided = found.found() || found.status == search::Status::no_route;
    costs[i] = !decided ? std::nan("") : found.found() ? options.metric->value(found.cost) : kNoRoute;
    if (paths != nullptr) (*paths)[i] = nodes_of(found);
  };
  call.watch([&] { for_each_item(costs.size(), atlas_.threads(), call, answer); });
  for (auto& router : routers) {
    if (router) give_back(std::move(router));
  }
  bad.raise_unless(query.coerce);
}

void Session::matrix(std::span<const Spot> origins, std::span<const Spot> destinations, const Query& query,
                     std::span<double> costs) const {
  LongCall call;
  const RouteOptions options = options_for(query, call);
  BadPlaces bad;
  const std::vector<Location> sources = bad.locate_each(atlas_, origins, call);
  const std::vector<Location> targets = bad.locate_each(atlas_, destinations, call);
  bad.raise_unless(query.coerce);
  std::vector<std::size_t> bad_columns;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    if (targets[i].is_nowhere()) bad_columns.push_back(i);
  }
  if (costs.empty()) return;
  const double ticks_per_unit = options.metric->ticks_per_unit();
  CostMatrix(atlas_, options, targets, sources.size())
      .for_each_row(sources, atlas_.threads(), [&](std::size_t source, const CostMatrix::Row& row) {
        const auto cells = costs.subspan(source * targets.size(), targets.size());
        std::ranges::transform(row.costs, cells.begin(), [=](Cost cost) {
          return cost < kUnreachable ? static_cast<double>(cost) / ticks_per_unit : kNoRoute;
        });
        if (sources[source].is_nowhere()) std::ranges::fill(cells, std::nan(""));
        for (const std::size_t column : bad_columns) cells[column] = std::nan("");
      });
}

std::vector<geo::Point> Session::positions(std::span<const Spot> spots, bool coerce) const {
  LongCall call;
  BadPlaces bad;
  std::vector<geo::Point> points(spots.size());
  for_each_item(spots.size(), atlas_.threads(), call,
                [&](unsigned, std::size_t i) { points[i] = bad.locate(atlas_, spots[i], i).point; });
  bad.raise_unless(coerce);
  return points;
}

void Session::build_index(const std::string& cost) const {
  const LongCall call;
  atlas_.index(atlas_.metric(cost));
}

void Session::save(const std::string& path, const std::vector<std::string>& costs) const {
  const LongCall call;
  output::MapFile(path).write(atlas_, costs);
}

}  // namespace roadstar::python
