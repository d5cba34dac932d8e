#include "python/session.hpp"

#include <map>
#include <set>

#include "base/parallel.hpp"
#include "output/maps/map_output.hpp"
#include "planner/queries/planner.hpp"
#include "planner/queries/queries.hpp"
#include "planner/requests/query.hpp"

namespace roadstar::python {
namespace {

using search::Algorithm;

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
    errors_.emplace(position, error.marked());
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

std::unique_ptr<Router> Session::borrow() {
  const std::lock_guard lock(mutex_);
  if (idle_.empty()) return std::make_unique<Router>(atlas_);
  auto router = std::move(idle_.back());
  idle_.pop_back();
  return router;
}

void Session::give_back(std::unique_ptr<Router> router) {
  const std::lock_guard lock(mutex_);
  idle_.push_back(std::move(router));
}

template <class Ask>
auto Session::with_router(Travel& travel, const Ask& ask) {
  LongCall call;
  travel.poll = [&call] { call.poll(); };
  auto router = borrow();
  auto result = ask(*router, call);
  give_back(std::move(router));
  return result;
}

Route Session::route(std::span<const Spot> stops, RouteRequest request) {
  return with_router(request.travel, [&](Router& router, LongCall&) {
    return router.route(locate_trip(atlas_, stops), request);
  });
}

Tour Session::tour(std::span<const Spot> stops, TourRequest request) {
  return with_router(request.travel, [&](Router& router, LongCall&) {
    return router.tour(locate_trip(atlas_, stops), request);
  });
}

Reach Session::reach(const Spot& origin, ReachRequest request) {
  return with_router(request.travel, [&](Router& router, LongCall&) {
    return router.reach(locate_spot(atlas_, origin), request);
  });
}

void Session::routes(std::span<const Spot> origins, std::span<const Spot> destinations, RouteRequest request,
                     bool coerce, std::span<double> costs, std::vector<std::vector<NodeId>>* paths) {
  LongCall call;
  request.travel.poll = [&call] { call.poll(); };
  validate(request);
  const Query query = Query::of(atlas_, request);
  // Built here, where Ctrl-C reaches it.
  if (request.algorithm == Algorithm::hierarchy) atlas_.build_index(request.travel.cost);
  std::vector<std::unique_ptr<Router>> routers(thread_count(atlas_.threads()));
  BadPlaces bad;
  const auto answer = [&](unsigned worker, std::size_t i) {
    if (!routers[worker]) (routers[worker] = borrow())->planner().configure(query);
    Planner& planner = routers[worker]->planner();
    const auto ends = bad.locate(atlas_, origins[i], destinations[i], i);
    costs[i] = std::nan("");
    if (!ends) return;
    const auto& [from, to] = *ends;
    const Route found = paths != nullptr ? planner.route(from, to) : planner.cost(from, to);
    const bool decided = found.found() || found.status == search::Status::no_route;
    costs[i] = !decided ? std::nan("") : found.found() ? found.metric->value(found.cost) : HUGE_VAL;
    if (paths != nullptr) (*paths)[i] = nodes_of(found);
  };
  call.watch([&] { for_each_item(costs.size(), atlas_.threads(), call, answer); });
  for (auto& router : routers) {
    if (router) give_back(std::move(router));
  }
  bad.raise_unless(coerce);
}

void Session::matrix(std::span<const Spot> origins, std::span<const Spot> destinations, MatrixRequest request,
                     bool coerce, std::span<double> costs) {
  with_router(request.travel, [&](Router& router, LongCall& call) {
    BadPlaces bad;
    const std::vector<Location> sources = bad.locate_each(atlas_, origins, call);
    const std::vector<Location> targets = bad.locate_each(atlas_, destinations, call);
    bad.raise_unless(coerce);
    router.matrix(sources, targets, costs, request);
    for (std::size_t column = 0; column < targets.size(); ++column) {
      for (std::size_t row = 0; targets[column].is_nowhere() && row < sources.size(); ++row)
        costs[row * targets.size() + column] = std::nan("");
    }
    for (std::size_t row = 0; row < sources.size(); ++row) {
      if (sources[row].is_nowhere())
        std::ranges::fill(costs.subspan(row * targets.size(), targets.size()), std::nan(""));
    }
    return true;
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
  atlas_.build_index(cost);
}

void Session::save(const std::string& path, const std::vector<std::string>& costs) const {
  const LongCall call;
  output::MapFile(path).write(atlas_, costs);
}

}  // namespace roadstar::python
