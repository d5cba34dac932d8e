#include "planner/engines/search_engine.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "map/geometry/snap.hpp"
#include "search/run.hpp"
#include "weights/route_space.hpp"

namespace roadstar {
namespace {

using search::Algorithm;

bool has_equal_steps(const Weights& weights, const Route& route) {
  if (!route.from.at_node() || !route.to.at_node()) return false;
  Cost common = kUnreachable;
  for (ArcId arc{}; arc < weights.map().graph().arc_count(); ++arc) {
    const Cost cost = weights.cost(arc);
    if (common == kUnreachable) common = cost;
    if (cost != common && cost != kUnreachable) return false;
  }
  return true;
}

void record(Route& route, const search::Outcome<StateId>& outcome, const RouteSpace& space,
            const Weights& weights, bool with_roads) {
  static_cast<search::Report&>(route) = outcome;
  route.cost = outcome.cost;
  if (with_roads) route.follow(weights, space.stretches(outcome.path));
  std::vector<Route> others;
  for (const auto& solution : outcome.others)
    others.emplace_back(route).follow(weights, space.stretches(solution.path));
  route.alternatives = std::move(others);
}

// A search from each source, no further than the farthest target that it can reach.
class SearchTable : public CostTable {
 public:
  SearchTable(const Query& query, std::span<const Location> targets)
      : query_(query),
        weights_(query.weights),
        second_(weights_.map().companion(weights_.metric())),
        targets_(targets),
        has_exit_(weights_.map().graph().state_count()) {
    for (const Location& target : targets) {
      for (const auto& anchor :
           anchors_.emplace_back(for_index(weights_.map(), weights_.arrivals(target), second_))) {
        exits_.emplace(anchor.state, std::pair(anchors_.size() - 1, anchor.cost));
        has_exit_.insert(anchor.state);
      }
    }
  }

  void reserve(unsigned workers) override {
    while (workers_.size() < workers) workers_.push_back({Dijkstra(query_.poll())});
  }

  void fill_row(unsigned worker, const Location& source, std::span<Cost> costs,
                std::span<Cost> seconds) override {
    auto& [dijkstra, sums] = workers_[worker];
    search(dijkstra, source);
    if (!seconds.empty())
      dijkstra.sum_companion(weights_, *second_, source, Dijkstra::Direction::outward, sums);
    for (std::size_t i = 0; i < targets_.size(); ++i) {
      Cost& best = costs[i] = kUnreachable;
      for (const hierarchy::Anchor& anchor : anchors_[i]) {
        if (dijkstra.cost(anchor.state) + anchor.cost >= best) continue;
        best = dijkstra.cost(anchor.state) + anchor.cost;
        if (!seconds.empty()) seconds[i] = sums[anchor.state] + anchor.second;
      }
    }
  }

 private:
  struct Worker {
    Dijkstra dijkstra;
    Zeroed<Cost> sums;  // per state
  };

  void search(Dijkstra& dijkstra, const Location& source) const {
    auto waiting = std::ranges::count_if(targets_, [&](const Location& target) {
      return !source.is_nowhere() && !target.is_nowhere() && in_one_component(weights_.map(), source, target);
    });
    BitSet touched(targets_.size());
    Cost farthest = 0;
    dijkstra.run(weights_, source, Dijkstra::Direction::outward, [&](StateId state, Cost cost) {
      if (!has_exit_.contains(state)) return waiting == 0 && cost > farthest;
      for (auto [exit, end] = exits_.equal_range(state); exit != end; ++exit) {
        if (!touched.insert(exit->second.first)) continue;
        --waiting;
        farthest = std::max(farthest, cost + exit->second.second);
      }
      return false;
    });
  }

  const Query& query_;
  const Weights& weights_;
  const Metric* second_;
  std::span<const Location> targets_;
  std::vector<std::vector<hierarchy::Anchor>> anchors_;
  BitSet has_exit_;
  std::unordered_multimap<std::uint32_t, std::pair<std::size_t, Cost>>
      exits_;  // by state: a target, and the cost left
  std::vector<Worker> workers_;
};

}  // namespace

std::unique_ptr<CostTable> SearchEngine::table(const Query& query, std::span<const Location> targets,
                                               bool /*with_companion*/) {
  return std::make_unique<SearchTable>(query, targets);
}

Dijkstra SearchEngine::one_to_all(const Query& query, const Location& origin, Dijkstra::Direction direction,
                                  Cost limit) {
  Dijkstra dijkstra(query.poll());
  dijkstra.run(query.weights, origin, direction, limit);
  return dijkstra;
}

// Packing takes about as long as a search of half the map, so a single query does without.
RouteSpace SearchEngine::space_for(const Weights& weights, const Route& route) const {
  return {weights, route.from, route.to,
          expanded_ > weights.map().graph().state_count() / 2 || weights.is_packed()};
}

// Sets the route's heuristic, and returns the table if it is one.
const EstimateTable* SearchEngine::choose_heuristic(const Query& query, Route& route) {
  const RouteRequest& request = query.request;
  const bool users = !request.estimates.empty();
  const RoadMap& map = atlas_->map();
  if (!search::uses_heuristic(route.algorithm)) return nullptr;
  const EstimateTable* table = nullptr;
  const bool may_use_table =
      request.heuristic.value_or(HeuristicKind::table) == HeuristicKind::table && route.to.at_node();
  if (may_use_table && users) {
    Estimates estimates = *query.estimates;
    estimates.goal = route.to.node;
    table = &users_table_.emplace(query.weights, estimates);
  } else if (may_use_table && route.metric == map.metrics().data()) {
    const auto own = std::ranges::find(map.estimates(), route.to.node, &Estimates::goal);
    if (own != map.estimates().end())
      table = &tables_.try_emplace(own->goal, query.weights, *own).first->second;
    if (table != nullptr && !table->admissible() && !request.heuristic) table = nullptr;
  }

  if (table == nullptr &&
      (users ? may_use_table || !route.to.at_node() : request.heuristic == HeuristicKind::table)) {
    fail("there is no table of estimates for the goal {}; give one for a town with " OPTION(
             "estimates") ", or use " OPTION("heuristic=great-circle"),
         quote(route.to.name));
  }
  if (request.heuristic == HeuristicKind::great_circle && !map.positioned()) {
    fail("the heuristic \"great-circle\" needs a position for every node; use " OPTION(
        "heuristic=zero") " or table");
  }
  route.heuristic =
      table != nullptr
          ? HeuristicKind::table
          : request.heuristic.value_or(map.positioned() ? HeuristicKind::great_circle : HeuristicKind::zero);
  return table;
}

void SearchEngine::route(const Query& query, Route& route, bool with_roads) {
  const Weights& weights = query.weights;
  const RouteRequest& request = query.request;
  // The time and the length are read off the roads.
  with_roads = with_roads || !route.map->reported_measures().empty();
  const EstimateTable* table = choose_heuristic(query, route);
  const Algorithm algorithm = route.algorithm;
  const search::Settings& settings = request.settings;
  const RoadMap& map = atlas_->map();
  // Only a trace has any use for searching a whole network in vain.
  if (!request.trace && !in_one_component(map, route.from, route.to)) return;

  const RouteSpace space = space_for(weights, route);
  const auto trace = request.trace ? std::make_shared<search::Trace>() : nullptr;
  std::optional<StraightLine> line;
  if (route.heuristic == HeuristicKind::great_circle) {
    const auto use =
        search::needs_lower_bound(algorithm) ? StraightLine::Use::bound : StraightLine::Use::plain;
    line.emplace(weights, route.to, use);
    if (trace) trace->heuristic = StraightLine::formula(weights, use);
  }
  const bool plain_a_star =
      (algorithm == Algorithm::astar && settings.weight == 1) || algorithm == Algorithm::ucs;

  if (plain_a_star && table == nullptr && !trace) {
    record(route, inlined_search(space, line, work_, settings.limits), space, weights, with_roads);
  } else {
    search::AnyHeuristic<RouteSpace> heuristic = search::ZeroHeuristic{};
    if (line) heuristic = std::cref(*line);
    if (table != nullptr) heuristic = std::cref(*table);
    record(route, search::run(algorithm, space, heuristic, settings, work_, trace.get()), space, weights,
           true);
  }
  route.trace = trace;
  expanded_ += route.expanded;
  route.sought_alternatives = settings.solutions > 1;

  const bool admissible = table == nullptr || table->admissible();
  const bool counts_steps = algorithm == Algorithm::bfs || algorithm == Algorithm::ids;
  route.guarantee = search::guarantee(algorithm, settings, route,
                                      {admissible, counts_steps && has_equal_steps(weights, route)});
  if (!admissible) route.bound = 0;
  if (route.status == search::Status::stopped && map.positioned()) {
    route.bound =
        std::max(route.bound, StraightLine(weights, route.to, StraightLine::Use::bound)(space.start()));
  }
  if (!admissible && search::needs_lower_bound(algorithm)) {
    atlas_->messages().note(
        fmt::format("the table overestimates at {}, so the route may not be the best; `roadstar check` lists "
                    "every such town",
                    quote(map.label(table->overestimates().front().node))));
  }
  for (Route& other : route.alternatives)
    other.guarantee = other.cost == route.cost ? route.guarantee : std::nullopt;
}

void SearchEngine::search_guided(const Query& query, Route& route, hierarchy::Potential& potential) {
  const Weights& weights = query.weights;
  const RouteSpace space = space_for(weights, route);
  record(route, inlined_search(space, potential, work_, query.request.settings.limits), space, weights, true);
  expanded_ += route.expanded;
}

}  // namespace roadstar
