#include "base/text.hpp"
#include "output/routes/route_output.hpp"
#include "output/syntax/table.hpp"
#include "search/algorithm.hpp"

namespace roadstar::output {
namespace {

std::string towns_on_the_way(const Route& route) {
  constexpr std::size_t kMostTowns = 5;
  const auto points = waypoints(route);
  std::vector<std::string_view> towns;
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    if (!points[i].name.empty()) towns.push_back(points[i].name);
  }
  std::string list;
  const std::size_t shown = std::min(towns.size(), kMostTowns);
  for (std::size_t i = 0; i < shown; ++i)
    append_listed(list, towns[(2 * i + 1) * towns.size() / (2 * shown)]);
  return shown < towns.size() ? fmt::format("{} and {} more", list, towns.size() - shown) : list;
}

std::string failure_of(const Route& route) {
  using search::Status;
  return route.status == Status::no_route ? "no route" : route.status == Status::stuck ? "stuck" : "stopped";
}

Table comparison_table(std::span<const Route> routes, Format format, const Style& style = {}) {
  using enum Table::Align;
  const bool for_people = format == Format::text;
  Table table({{"algorithm"},
               {"heuristic"},
               {"cost", right},
               {"roads", right},
               {"expanded", right},
               {"generated", right},
               {for_people ? std::string(best_text(*routes.front().map)) : "optimal"},
               {"through"}});
  for (const Route& route : routes) {
    const std::string cost = for_people ? total_text(route, style) : route.metric->text(route.cost);
    const char* optimal = route.optimal() ? (for_people ? "yes" : "true") : (for_people ? "no" : "false");
    table.add({std::string(name_of(route.algorithm)),
               search::uses_heuristic(route.algorithm) ? std::string(name_of(route.heuristic)) : "",
               route.found() ? cost
               : for_people  ? failure_of(route)
                             : "",
               route.found() ? std::to_string(route.stretches.size()) : "", std::to_string(route.expanded),
               std::to_string(route.generated), optimal, route.found() ? towns_on_the_way(route) : ""});
  }
  return table;
}

std::string comparison_text(std::span<const Route> routes, const Style& style) {
  const Route& first = routes.front();
  std::string text =
      style.strong(fmt::format("{} to {}", printable(first.from.name), printable(first.to.name))) + "\n\n" +
      comparison_table(routes, Format::text, style).text(style, "  ") + '\n';
  for (const Route& route : routes) {
    if (!route.found()) text += fmt::format("{}: {}.\n", name_of(route.algorithm), route.reason);
  }
  return text + map_footer(*first.map, style);
}

}  // namespace

std::string write_comparison(std::span<const Route> routes, Format format, const Style& style) {
  switch (format) {
    case Format::text:
      return comparison_text(routes, style);
    case Format::csv:
      return comparison_table(routes, format).csv();
    case Format::geojson:
      return route_geojson(routes);
    case Format::svg:
      return route_svg(routes);
    default: {
      std::string out;
      JsonWriter json(out);
      json.begin_array();
      for (const Route& route : routes) {
        write_route_members(json.begin_object(), route);
        json.end_object();
      }
      json.end_array();
      return out + '\n';
    }
  }
}

}  // namespace roadstar::output
