#include "output/tour_output.hpp"

#include "output/route_output.hpp"
#include "output/syntax/table.hpp"

namespace roadstar::output {
namespace {

Table stops_table(const Route& route) {
  using enum Table::Align;
  Table table({{"stop", right}, {"place"}, {"leg", right}, {"total", right}});
  if (route.found()) table.add({"0", route.from.name, "", "0"});
  Cost total = 0;
  for (const Route::Leg& leg : route.legs) {
    table.add({std::to_string(&leg - route.legs.data() + 1), leg.to.name, route.metric->text(leg.cost),
               route.metric->text(total += leg.cost)});
  }
  return table;
}

std::string tour_text(const Tour& tour, const Style& style) {
  const Route& route = tour.route;
  if (!route.found()) return fmt::format("{} {}.\n", style.bad("No tour:"), route.reason);
  const bool returns = route.legs.size() == tour.order.size();
  const std::string verdict =
      tour.exact ? style.good("This order is exact: no other is cheaper.")
                 : style.doubtful(fmt::format(
                       "This order is approximate: beyond {} stops it comes from a heuristic search, "
                       "and is not guaranteed best.",
                       kMostExactStops));
  return fmt::format("{}\n\n{}\n{}\n{}\n{}",
                     style.strong(fmt::format("{} of {}", returns ? "Round trip" : "Tour",
                                              counted(tour.order.size(), "stop"))),
                     stops_table(route).text(style, "  "),
                     style.strong("Total: " + route.metric->text_with_unit(route.cost)), verdict,
                     map_footer(*route.map, style));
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
  return format == Format::csv ? stops_table(tour.route).csv() : write_route(tour.route, format);
}

}  // namespace roadstar::output
