#include "planner/explain.hpp"

#include "base/text.hpp"
#include "map/separation.hpp"
#include "map/snap.hpp"
#include "planner/locate.hpp"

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
  if (!in_one_part(map, route.from, route.to)) {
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

std::string explain_briefly(const Route& route, const RouteOptions& options) {
  switch (route.status) {
    case Status::stopped:
      return fmt::format(
          "the search stopped at its limit after {} expansions{}. Raise --max-expansions or --timeout{}",
          route.expanded, lower_bound(route),
          search::is_best_first(route.algorithm) ? "" : ", or use --algorithm astar");
    case Status::stuck:
      return fmt::format("hill climbing is stuck at {}, and never backs up; --algorithm greedy does",
                         quote(waypoints(route).back().label()));
    case Status::does_not_fit:
      return fmt::format("no route fits in a memory of {} nodes; raise --memory",
                         options.settings.memory.value_or(search::kDefaultMemory));
    default:
      return why_no_route(route, !options.conditions.empty());
  }
}

void explain_fully(Router& router, Route& route) {
  if (route.status != Status::no_route) return;
  const Atlas& atlas = router.atlas();
  Router plain(atlas, {.metric = route.metric});
  if (!router.options().conditions.empty()) {
    if (plain.cost(route.from, route.to).found()) return;
    route.reason = why_no_route(route, false);
  }
  const RoadMap& map = atlas.map();
  if (!map.info().streets && !in_one_part(map, route.from, route.to)) {
    const std::string gap = describe_separation(map, node_near(map, route.from), node_near(map, route.to));
    if (!gap.empty()) route.reason += ": " + gap;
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
