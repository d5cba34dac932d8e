#include "base/text.hpp"
#include "output/directions_text.hpp"
#include "output/route_output.hpp"
#include "output/syntax/table.hpp"
#include "output/trace_output.hpp"
#include "planner/locate.hpp"

namespace roadstar::output {
namespace {

// On a map without towns, a way of up to this many nodes is listed whole.
constexpr std::size_t kMostJunctions = 16;
constexpr std::size_t kMostRoadNames = 3;

std::string road_names(const Route& route, std::size_t first, std::size_t end) {
  const RoadMap& map = *route.map;
  std::vector<std::string_view> names;
  for (std::size_t i = first; i < end && names.size() <= kMostRoadNames; ++i) {
    const RoadId road = route.stretches[i].passage.road();
    std::string_view name = map.name(road).empty() ? map.ref(road) : map.name(road);
    if (name.empty() && end - first == 1) name = map.id(road);
    for (const std::string_view word :
         {name, std::string_view(map.road(road).has(Road::kFerry) ? "ferry" : "")}) {
      if (!word.empty() && std::ranges::find(names, word) == names.end()) names.push_back(word);
    }
  }
  std::string list;
  for (std::size_t i = 0; i < names.size() && i <= kMostRoadNames; ++i)
    append_listed(list, i < kMostRoadNames ? names[i] : "...");
  return list;
}

std::string towns_text(const Route& route, const Style& style) {
  const auto points = waypoints(route);
  const bool list_all = route.map->places().size() == 0 && points.size() <= kMostJunctions;
  using enum Table::Align;
  Table table(
      {{route.map->places().size() == 0 ? "node" : "town"}, {"leg", right}, {"total", right}, {"by"}});
  std::size_t last = 0;
  std::size_t hidden = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Waypoint& point = points[i];
    if (!list_all && point.name.empty() && !point.is_stop && i + 1 < points.size()) {
      ++hidden;
      continue;
    }
    table.add({std::string(point.label()), i == 0 ? "" : route.metric->text(point.cost - points[last].cost),
               route.metric->text(point.cost), road_names(route, last, i)});
    last = i;
  }
  std::string text = table.text(style, "  ");
  if (hidden > 0) text += style.faint(fmt::format("  ({} not shown)", counted(hidden, "junction"))) + '\n';
  return text;
}

std::string directions_text(const Route& route) {
  const RoadMap& map = *route.map;
  const Pricing time(map, map.metric("time"));
  const Pricing distance(map, map.metric("distance"));
  std::string text;
  for (const auto& [first, end] : leg_ranges(route)) {
    if (!text.empty()) text += '\n';
    append_directions(text, map, std::span(route.stretches).subspan(first, end - first), time, distance);
  }
  return text;
}

std::string total_text(const Route& route) {
  std::string exact = "Total: " + route.metric->text_with_unit(route.cost);
  if (!route.map->info().streets) return exact;
  const auto total = [&](std::string_view name) {
    const Metric& metric = route.map->metric(name);
    return metric.value(route.measure(metric));
  };
  return fmt::format("{} ({}, {})", exact, spoken_distance(total("distance")),
                     spoken_duration(total("time")));
}

std::string legs_text(const Route& route) {
  std::string text;
  const Location* from = &route.from;
  for (const Route::Leg& leg : route.legs) {
    text += fmt::format("Leg {}: {} to {}, {}\n", &leg - route.legs.data() + 1, printable(from->name),
                        printable(leg.to.name), route.metric->text_with_unit(leg.cost));
    from = &leg.to;
  }
  return text;
}

std::string snap_text(const Route& route, const Location& end, std::string_view which) {
  if (!end.snapped || end.moved == 0) return "";
  return fmt::format("The {} moved {} to the nearest road.\n", which, distance_text(*route.map, end.moved));
}

std::string search_text(const Route& route, const Style& style) {
  std::string text = effort_text(route.algorithm, name_of(route.heuristic), route.expanded);
  if (!route.found()) return text;
  text += guarantee_text("route", route.guarantee, style);
  if (!route.cut_short) return text;
  return text + (route.algorithm == search::Algorithm::sma
                     ? "It is the cheapest that fits in the memory.\n"
                     : "The search stopped at its limit, so there may be further routes.\n");
}

}  // namespace

std::string way_text(const Route& route, const Style& style) {
  return (route.map->info().streets ? directions_text(route) : towns_text(route, style)) + '\n' +
         legs_text(route) + style.strong(total_text(route)) + '\n';
}

std::string effort_text(search::Algorithm algorithm, std::string_view heuristic, std::uint64_t expanded) {
  return fmt::format("Algorithm: {}{}\nExpanded: {}\n", name_of(algorithm),
                     search::uses_heuristic(algorithm) ? fmt::format(", heuristic {}", heuristic) : "",
                     counted(expanded, "node"));
}

std::string guarantee_text(std::string_view what, std::optional<double> guarantee, const Style& style) {
  if (guarantee == 1.0) return style.good(fmt::format("This {} is guaranteed best.", what)) + '\n';
  const std::string bound = guarantee ? fmt::format(": it costs at most {} times the best", *guarantee) : "";
  return style.doubtful(fmt::format("This {} is not guaranteed best{}.", what, bound)) + '\n';
}

std::string map_footer(const RoadMap& map, const Style& style) {
  std::string text;
  for (const std::string& line : {map.info().note, map.info().credit}) {
    if (!line.empty()) text += style.faint(printable(line)) + '\n';
  }
  return text;
}

std::string route_text(const Route& route, const Style& style) {
  std::string text =
      style.strong(fmt::format("{} to {}", printable(route.from.name), printable(route.to.name))) + "\n\n";
  if (route.trace) text += trace_text(named_trace(route), style);
  if (route.found()) {
    text += way_text(route, style);
  } else {
    if (!route.stretches.empty()) text += towns_text(route, style) + '\n';
    text += fmt::format("{} {}.\n", style.bad("No route:"), route.reason);
  }
  text +=
      search_text(route, style) + snap_text(route, route.from, "start") + snap_text(route, route.to, "end");
  for (const Route& other : route.alternatives) {
    text += '\n' + style.strong(fmt::format("Alternative {}", &other - route.alternatives.data() + 1)) +
            "\n\n" + way_text(other, style);
  }
  return text + map_footer(*route.map, style);
}

}  // namespace roadstar::output
