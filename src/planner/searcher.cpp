#include "planner/searcher.hpp"

#include <map>

#include "base/text.hpp"
#include "map/route_space.hpp"
#include "map/snap.hpp"
#include "planner/inlined_search.hpp"
#include "search/run.hpp"

namespace roadstar {
namespace {

using search::Algorithm;

bool has_equal_steps(const Pricing& pricing, const Route& route) {
  if (!route.from.at_node() || !route.to.at_node()) return false;
  Cost common = kUnreachable;
  for (ArcId arc = 0; arc < pricing.map().graph().arc_count(); ++arc) {
    const Cost cost = pricing.cost(arc);
    if (common == kUnreachable) common = cost;
    if (cost != common && cost != kUnreachable) return false;
  }
  return true;
}

void record(Route& route, const search::Outcome<StateId>& outcome, const RouteSpace& space,
            const Pricing& pricing, bool with_roads) {
  static_cast<search::Report&>(route) = outcome;
  route.cost = outcome.cost;
  if (with_roads) route.follow(pricing, space.stretches(outcome.path));
  std::vector<Route> others;
  for (const auto& solution : outcome.others)
    others.emplace_back(route).follow(pricing, space.stretches(solution.path));
  route.alternatives = std::move(others);
}

}  // namespace

struct Searcher::Memory {
  search::Workspace<RouteSpace> work;
  // Verifying a table takes a search of the whole map, so the map's own are kept.
  std::map<NodeId, EstimateTable> tables;
  std::optional<EstimateTable> users_table;
  std::uint64_t expanded = 0;

  // Deriving fans takes about as long as a search of half the map, so a single query does without.
  [[nodiscard]] RouteSpace space_for(const Pricing& pricing, const Route& route) const {
    const bool repaid =
        expanded > pricing.map().graph().state_count() / 2 || pricing.metric().fans.peek() != nullptr;
    return {pricing, route.from, route.to, repaid ? &pricing.map().fans(pricing.metric()) : nullptr};
  }
};

Searcher::Searcher(const Atlas& atlas) : atlas_(&atlas), memory_(std::make_unique<Memory>()) {}
Searcher::Searcher(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

// Sets the route's heuristic, and returns the table if it is one.
const EstimateTable* Searcher::choose_heuristic(Route& route, const RouteOptions& options) {
  const RoadMap& map = atlas_->map();
  if (!search::uses_heuristic(route.algorithm)) return nullptr;
  const EstimateTable* table = nullptr;
  const bool may_use_table =
      options.heuristic.value_or(HeuristicKind::table) == HeuristicKind::table && route.to.at_node();
  if (may_use_table && options.estimates) {
    Estimates estimates = *options.estimates;
    estimates.goal = route.to.node;
    table = &memory_->users_table.emplace(map, *route.metric, estimates);
  } else if (may_use_table && route.metric == map.metrics().data()) {
    const auto own = std::ranges::find(map.estimates(), route.to.node, &Estimates::goal);
    if (own != map.estimates().end())
      table = &memory_->tables.try_emplace(own->goal, map, *route.metric, *own).first->second;
    if (table != nullptr && !table->admissible() && !options.heuristic) table = nullptr;
  }

  if (table == nullptr && (options.estimates ? may_use_table || !route.to.at_node()
                                             : options.heuristic == HeuristicKind::table)) {
    fail(
        "there is no table of estimates for the goal {}; give one for a town with --estimates, or use "
        "--heuristic great-circle",
        quote(route.to.name));
  }
  if (options.heuristic == HeuristicKind::great_circle && !map.positioned()) {
    fail("the heuristic \"great-circle\" needs a position for every node; use --heuristic zero or table");
  }
  route.heuristic =
      table != nullptr
          ? HeuristicKind::table
          : options.heuristic.value_or(map.positioned() ? HeuristicKind::great_circle : HeuristicKind::zero);
  return table;
}

void Searcher::search(Route& route, const Pricing& pricing, const RouteOptions& options, bool with_roads) {
  const EstimateTable* table = choose_heuristic(route, options);
  const Algorithm algorithm = route.algorithm;
  const search::Settings& settings = options.settings;
  const RoadMap& map = atlas_->map();
  // Only a trace has any use for searching a whole network in vain.
  if (!options.trace && !in_one_part(map, route.from, route.to)) return;

  const RouteSpace space = memory_->space_for(pricing, route);
  std::optional<StraightLine> line;
  if (route.heuristic == HeuristicKind::great_circle) {
    const bool needs_bound = search::needs_lower_bound(algorithm);
    line.emplace(pricing, route.to, needs_bound ? StraightLine::Use::bound : StraightLine::Use::plain);
  }
  const bool plain_a_star =
      (algorithm == Algorithm::astar && settings.weight == 1) || algorithm == Algorithm::ucs;
  const auto trace = options.trace ? std::make_shared<search::Trace>() : nullptr;
  if (plain_a_star && table == nullptr && !trace) {
    record(route, inlined_search(space, line, memory_->work, settings.limits), space, pricing, with_roads);
  } else {
    search::AnyHeuristic<RouteSpace> heuristic = search::ZeroHeuristic{};
    if (line) heuristic = std::cref(*line);
    if (table != nullptr) heuristic = std::cref(*table);
    record(route, search::run(algorithm, space, heuristic, settings, memory_->work, trace.get()), space,
           pricing, true);
  }
  route.trace = trace;
  memory_->expanded += route.expanded;
  route.sought_alternatives = settings.solutions > 1;

  const bool admissible = table == nullptr || table->admissible();
  const bool counts_steps = algorithm == Algorithm::bfs || algorithm == Algorithm::ids;
  route.guarantee = search::guarantee(algorithm, settings, route,
                                      {admissible, counts_steps && has_equal_steps(pricing, route)});
  if (!admissible) route.bound = 0;
  if (route.status == search::Status::stopped && map.positioned()) {
    route.bound =
        std::max(route.bound, StraightLine(pricing, route.to, StraightLine::Use::bound)(space.start()));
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

void Searcher::search_guided(Route& route, const Pricing& pricing, const search::Limits& limits,
                             hierarchy::Potential& potential) {
  const RouteSpace space = memory_->space_for(pricing, route);
  record(route, inlined_search(space, potential, memory_->work, limits), space, pricing, true);
  memory_->expanded += route.expanded;
}

}  // namespace roadstar
