#include <array>

#include "output/routes/route_output.hpp"
#include "output/svg/search_layer.hpp"
#include "output/syntax/table.hpp"

namespace roadstar::output {
namespace {

std::string heading_of(const Route& route) {
  std::string heading(search::title_of(route.algorithm));
  if (route.trace && route.trace->weight != 1) heading += fmt::format(", weight {}", route.trace->weight);
  if (search::uses_heuristic(route.algorithm))
    heading += fmt::format(", heuristic {}", name_of(route.heuristic));
  return heading;
}

std::string caption_of(const Route& route) {
  const std::string result =
      !route.found() ? "No route found"
                     : total_text(route) + ", " +
                           std::string(route.optimal() ? best_text(*route.map) : "not guaranteed best");
  const bool truncated = route.trace && route.trace->truncated;
  return fmt::format("{} · {} expanded{}", result, counted(route.expanded, "node"),
                     truncated ? fmt::format(", the first {} shown", route.trace->steps.size()) : "");
}

Panel panel_of(const MapView& view, const Route& route, SearchLayer& search) {
  constexpr std::array kOtherColours = {"#1f6fd0", "#8e44ad", "#e67e22", "#148f77"};
  Canvas canvas(view);
  search.fill_contours(canvas);
  if (!view.small()) search.draw_nodes(canvas);
  search.draw_contours(canvas);
  for (std::size_t i = route.alternatives.size(); i-- > 0;)
    canvas.route(route.alternatives[i], kOtherColours[i % kOtherColours.size()]);
  canvas.route(route);
  if (view.small()) search.draw_nodes(canvas);

  const auto detail = [&](NodeId node) { return view.small() ? search.detail(node) : ""; };
  canvas.stop(route.from, route.from.name, detail(route.from.node));
  if (!route.to.same_spot(route.from)) canvas.stop(route.to, route.to.name, detail(route.to.node));
  for (std::size_t i = 0; i + 1 < route.legs.size(); ++i)
    canvas.stop(route.legs[i].to, fmt::format("{}. {}", i + 1, route.legs[i].to.name));
  if (!view.small()) search.label_contours(canvas);
  canvas.towns(detail);
  if (view.small()) search.label_contours(canvas);
  canvas.road_costs(*route.metric);
  return {std::move(canvas), heading_of(route), caption_of(route), search.legend()};
}

}  // namespace

std::string route_svg(std::span<const Route> routes) {
  Focus focus;
  std::vector<SearchLayer> searches;
  for (const Route& route : routes) {
    focus.include(route);
    std::ranges::copy(searches.emplace_back(route).nodes(), std::back_inserter(focus.nodes));
  }
  const Route& first = routes.front();
  const MapView view(*first.map, std::move(focus), panel_width(routes.size()));
  std::vector<Panel> panels;
  panels.reserve(routes.size());
  for (std::size_t i = 0; i < routes.size(); ++i) panels.push_back(panel_of(view, routes[i], searches[i]));
  const bool round_trip = !first.legs.empty() && first.to.same_spot(first.from);
  return svg_page(
      round_trip ? "Round trip from " + first.from.name : first.from.name + " to " + first.to.name, panels);
}

}  // namespace roadstar::output
