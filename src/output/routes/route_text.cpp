#include "base/text.hpp"
#include "guidance/directions.hpp"
#include "output/routes/route_output.hpp"
#include "output/syntax/table.hpp"
#include "output/traces/trace_output.hpp"
#include "planner/places/locate.hpp"

namespace roadstar::output {
namespace {

// On a map without towns, a way of up to this many nodes is listed whole.
constexpr std::size_t kMostJunctions = 16;
constexpr std::size_t kMostRoadNames = 3;

std::string road_names(const Route& route, std::size_t first, std::size_t end) {
  const RoadMap& map = *route.map;
  std::vector<std::string_view> names;
  for (std::size_t i = first; i < end && names.size() <= kMostRoadNames; ++i) {
    const RoadId road = route.stretches[i].directed_road.road();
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
  const auto other = other_measure(*route.map, *route.metric);
  using enum Table::Align;
  Table table({{route.map->places().size() == 0 ? "node" : "town"},
               {"leg", right},
               {"total", right},
               {other ? column_title(*other) : "", right},
               {"by"}});
  Cost other_total = 0;
  std::size_t last = 0;
  std::size_t hidden = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Waypoint& point = points[i];
    if (!list_all && point.name.empty() && !point.is_stop && i + 1 < points.size()) {
      ++hidden;
      continue;
    }
    if (other) other_total += route.measure(*other->metric, last, i);
    table.add({distinct_label(*route.map, point.node, point.label()),
               i == 0 ? "" : cost_text(*route.metric, point.cost - points[last].cost, style),
               cost_text(*route.metric, point.cost, style),
               other && i > 0 ? spoken(*other, other_total, style) : "", road_names(route, last, i)});
    last = i;
  }
  std::string text = table.text(style, "  ");
  if (hidden > 0) text += style.faint(fmt::format("  ({} not shown)", counted(hidden, "junction"))) + '\n';
  return text;
}

std::string directions_text(const Route& route, const Style& style) {
  std::string text;
  for (const auto& [first, end] : leg_ranges(route)) {
    if (!text.empty()) text += '\n';
    append_directions(text, route, first, end, style);
  }
  return text;
}

// The cost, and then the distance and the time if the map reports them.
std::string costs_text(const Route& route, std::size_t first, std::size_t end, const Style& style) {
  const std::string cost = cost_with_unit(*route.metric, route.measure(*route.metric, first, end), style);
  const auto measures = route.map->reported_measures();
  std::string others;
  for (const auto& [name, measure] : measures | std::views::reverse) {
    // A length in metres is worth saying again in kilometres.
    if (measure.metric == route.metric && name == "distance" && measure.size > 1) continue;
    append_listed(others, spoken(measure, route.measure(*measure.metric, first, end), style));
  }
  return others.empty() ? cost : fmt::format("{} ({})", cost, others);
}

std::string legs_text(const Route& route, const Style& style) {
  std::string text;
  const Location* from = &route.from;
  std::size_t first = 0;
  for (const Route::Leg& leg : route.legs) {
    text +=
        fmt::format("Leg {}: {} to {}, {}\n", &leg - route.legs.data() + 1, printable(from->name),
                    printable(leg.to.name), costs_text(route, std::exchange(first, leg.end), leg.end, style));
    from = &leg.to;
  }
  return text;
}

std::string snap_text(const Route& route, const Location& end, std::string_view which, const Style& style) {
  const RoadMap& map = *route.map;
  if (!end.snapped || end.moved == 0) return "";
  const bool converts = style.length_unit && map.surface() == geo::Surface::earth;
  return fmt::format("The {} moved {} to the nearest {}.\n", which,
                     converts ? spoken_distance(end.moved, style) : distance_text(map, end.moved),
                     map.is(MapKind::overview) && end.at_node() ? "town" : "road");
}

std::string search_text(const Route& route, const Style& style) {
  std::string text = effort_text(route.algorithm, name_of(route.heuristic), route.expanded);
  if (!route.found()) return text;
  text += route.optimal() && route.map->is(MapKind::overview)
              ? style.good("This route is the best on this map.") + '\n'
              : guarantee_text("route", route.guarantee, style);
  if (!route.cut_short) return text;
  return text + (route.algorithm == search::Algorithm::sma
                     ? "It is the cheapest that fits in the memory.\n"
                     : "The search stopped at its limit, so there may be further routes.\n");
}

}  // namespace

void append_directions(std::string& out, const Route& route, std::size_t first, std::size_t end,
                       const Style& style) {
  const RoadMap& map = *route.map;
  const auto steps = guidance::directions(map, std::span(route.stretches).subspan(first, end - first));
  const std::size_t digits = std::to_string(steps.size()).size();
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const guidance::Step& step = steps[i];
    out += fmt::format("{:>{}}. {}", i + 1, digits + 2, printable(guidance::instruction(step)));
    if (step.end > step.first)
      out += " - " + spoken_measures(route, first + step.first, first + step.end, style);
    out += '\n';
  }
}

std::string spoken_measures(const Route& route, std::size_t first, std::size_t end, const Style& style) {
  const auto said = [&](const Measure& measure) {
    return spoken(measure, route.measure(*measure.metric, first, end), style);
  };
  return said(*route.map->length()) + ", " + said(*route.map->time());
}

std::string_view best_text(const RoadMap& map) {
  return map.is(MapKind::overview) ? "best on this map" : "guaranteed best";
}

std::string distinct_label(const RoadMap& map, NodeId node, std::string_view label) {
  const PlaceId place = map.places().at(node);
  return place != PlaceId::none && label == map.name(node) ? map.places().distinct_name(place)
                                                           : std::string(label);
}

std::string total_text(const Route& route, const Style& style) {
  return costs_text(route, 0, route.stretches.size(), style);
}

std::string way_text(const Route& route, const Style& style) {
  return (route.map->is(MapKind::streets) ? directions_text(route, style) : towns_text(route, style)) + '\n' +
         legs_text(route, style) + style.strong("Total: " + total_text(route, style)) + '\n';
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
  text += search_text(route, style) + snap_text(route, route.from, "start", style) +
          snap_text(route, route.to, "end", style);
  for (const Route& other : route.alternatives) {
    text += '\n' + style.strong(fmt::format("Alternative {}", &other - route.alternatives.data() + 1)) +
            "\n\n" + way_text(other, style);
  }
  return text + map_footer(*route.map, style);
}

}  // namespace roadstar::output
