
#include "base/text.hpp"
#include "output/amounts.hpp"
#include "output/routes/route_output.hpp"
#include "output/syntax/table.hpp"
#include "planner/queries/queries.hpp"

namespace roadstar::output {
namespace {

Table stops_table(const Route& route, Format format, const Style& style) {
  const RoadMap& map = *route.map;
  const bool for_people = format == Format::text;
  const auto other = for_people ? other_measure(map, *route.metric) : std::nullopt;
  const auto name = [&](const Location& stop) {
    return for_people ? distinct_label(map, stop.node, stop.name) : stop.name;
  };
  using enum Table::Align;
  std::vector<Table::Column> columns{{"stop", right}, {"place"}, {"leg", right}, {"total", right}};
  if (for_people) columns.push_back({other ? column_title(*other) : "", right});
  Table table(std::move(columns));
  if (route.found()) table.add({"0", name(route.from), "", "0", ""});
  Cost total = 0;
  Cost other_total = 0;
  std::size_t first = 0;
  for (const Route::Leg& leg : route.legs) {
    if (other) other_total += route.measure(*other->metric, std::exchange(first, leg.end), leg.end);
    table.add({std::to_string(&leg - route.legs.data() + 1), name(leg.to),
               cost_text(*route.metric, leg.cost, style), cost_text(*route.metric, total += leg.cost, style),
               other ? spoken(*other, other_total, style) : ""});
  }
  return table;
}

// On a street map: the stops, then the directions of each leg, in a driver's units.
std::string itinerary(const Route& route, const Style& style) {
  const Measure time = *route.map->time();
  const Measure length = *route.map->length();
  const auto said = [&](const Measure& measure, std::size_t first, std::size_t end) {
    return spoken(measure, route.measure(*measure.metric, first, end), style);
  };
  using enum Table::Align;
  Table table({{"stop", right}, {"place"}, {"distance", right}, {"time", right}, {"time so far", right}});
  table.add({"0", route.from.name, "", "", ""});
  std::string legs;
  const Location* from = &route.from;
  std::size_t first = 0;
  for (const Route::Leg& leg : route.legs) {
    const auto number = &leg - route.legs.data() + 1;
    table.add({std::to_string(number), leg.to.name, said(length, first, leg.end), said(time, first, leg.end),
               said(time, 0, leg.end)});
    legs +=
        style.strong(fmt::format("Leg {}: {} to {}", number, printable(from->name), printable(leg.to.name))) +
        '\n';
    append_directions(legs, route, first, leg.end, style);
    legs += '\n';
    from = &leg.to;
    first = leg.end;
  }
  return fmt::format("{}\n{}{}", table.text(style, "  "), legs,
                     style.strong("Total: " + spoken_measures(route, 0, first, style)));
}

std::string tour_text(const Tour& tour, const Style& style) {
  const Route& route = tour.route;
  if (!route.found()) return fmt::format("{} {}.\n", style.bad("No tour:"), route.reason);
  const bool returns = route.legs.size() == tour.order.size();
  const std::string verdict =
      tour.exact ? style.good(route.map->is(MapKind::overview) ? "This order is the best on this map."
                                                               : "This order is exact: no other is cheaper.")
                 : style.doubtful(fmt::format(
                       "This order is approximate: beyond {} stops it comes from a heuristic search, "
                       "and is not guaranteed best.",
                       kMostExactStops));
  const std::string way = route.map->is(MapKind::streets)
                              ? itinerary(route, style)
                              : stops_table(route, Format::text, style).text(style, "  ") + '\n' +
                                    style.strong("Total: " + total_text(route, style));
  return fmt::format("{}\n\n{}\n{}\n{}",
                     style.strong(fmt::format("{} of {}", returns ? "Round trip" : "Tour",
                                              counted(tour.order.size(), "stop"))),
                     way, verdict, map_footer(*route.map, style));
}

std::string tour_json(const Tour& tour) {
  std::string out;
  JsonWriter json(out);
  write_route_members(json.begin_object(), tour.route);
  json.member("exact", tour.exact).key("order").begin_array();
  for (const std::size_t stop : tour.order) json.value(tour.stops[stop].name);
  json.end_array().end_object();
  return out + '\n';
}

}  // namespace

std::string write_tour(const Tour& tour, Format format, const Style& style) {
  if (format == Format::text) return tour_text(tour, style);
  if (format == Format::json) return tour_json(tour);
  return format == Format::csv ? stops_table(tour.route, format, {}).csv() : write_route(tour.route, format);
}

}  // namespace roadstar::output
