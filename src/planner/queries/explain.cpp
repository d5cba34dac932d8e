#include "base/error.hpp"
#include "base/text.hpp"
#include "map/geometry/gaps.hpp"
#include "map/geometry/snap.hpp"
#include "planner/places/locate.hpp"
#include "planner/queries/planner.hpp"
#include "search/algorithm.hpp"

namespace roadstar {
namespace {

using search::Status;

// In full if its name has namesakes, so that a failure says which was taken.
std::string end_name(const Route& route, const Location& end) {
  return quote(end.namesakes.empty() ? end.name : route.map->places().full_name(end.place));
}

std::string why_no_route(const Route& route, bool closures) {
  const RoadMap& map = *route.map;
  const std::string from = end_name(route, route.from);
  const std::string to = end_name(route, route.to);
  if (!in_one_component(map, route.from, route.to)) {
    return fmt::format("{} and {} are on separate networks, which no road joins", from, to);
  }
  if (closures) return fmt::format("with the roads that are closed, nothing leads from {} to {}", from, to);
  return fmt::format("roads join {} and {}, but one-way roads{} allow no travel in this direction", from, to,
                     map.topology().has_turn_rules() ? " and turn or access rules" : "");
}

std::string lower_bound(const Route& route) {
  if (route.bound <= 0) return "";
  return fmt::format("; no route costs less than {}", route.metric->text_with_unit(route.bound));
}

}  // namespace

std::string Planner::explain_briefly(const Route& route) const {
  switch (route.status) {
    case Status::stopped:
      return fmt::format("the search stopped at its limit after {} expansions{}. Raise " OPTION(
                             "max_expansions") " or " OPTION("timeout") "{}",
                         route.expanded, lower_bound(route),
                         search::is_best_first(route.algorithm) ? "" : ", or use " OPTION("algorithm=astar"));
    case Status::stuck:
      return fmt::format(
          "hill climbing is stuck at {}, and never backs up; " OPTION("algorithm=greedy") " does",
          quote(waypoints(route).back().label()));
    case Status::does_not_fit:
      return fmt::format("no route fits in a memory of {} nodes; raise " OPTION("memory"),
                         query_->request.settings.memory.value_or(search::kDefaultMemory));
    default:
      return why_no_route(route, !weights().is_usual());
  }
}

void Planner::explain_fully(Route& route) const {
  if (route.status != Status::no_route) return;
  const Atlas& atlas = *atlas_;
  Planner plain(atlas, spelling_);
  plain.configure(Query{weights().with({})});
  if (!weights().is_usual()) {
    if (plain.cost(route.from, route.to).found()) return;
    route.reason = why_no_route(route, false);
  }
  const RoadMap& map = atlas.map();
  if (!map.is(MapKind::streets) && !in_one_component(map, route.from, route.to)) {
    const std::string gap = describe_separation(map, node_near(map, route.from), node_near(map, route.to));
    if (!gap.empty()) route.reason += ": " + spell(gap, spelling_);
  }
  for (const Location* end : {&route.from, &route.to}) {
    for (const PlaceId namesake : end->namesakes) {
      const auto other = location_of(atlas, namesake);
      if (!other ||
          !(end == &route.from ? plain.cost(*other, route.to) : plain.cost(route.from, *other)).found())
        continue;
      route.reason += fmt::format(". There is a route {} {}", end == &route.from ? "from" : "to",
                                  quote(atlas.map().places().full_name(namesake)));
      break;
    }
  }
}

}  // namespace roadstar
