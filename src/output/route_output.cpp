#include "output/route_output.hpp"

#include "output/trace_output.hpp"

namespace roadstar::output {

std::vector<std::pair<std::size_t, std::size_t>> leg_ranges(const Route& route) {
  if (route.legs.empty()) return {{0, route.stretches.size()}};
  std::vector<std::pair<std::size_t, std::size_t>> ranges;
  ranges.reserve(route.legs.size());
  for (const Route::Leg& leg : route.legs)
    ranges.emplace_back(ranges.empty() ? 0 : ranges.back().second, leg.end);
  return ranges;
}

std::string write_route(const Route& route, Format format, const Style& style) {
  switch (format) {
    case Format::text:
      return route_text(route, style);
    case Format::json: {
      std::string out;
      JsonWriter json(out);
      write_route_members(json.begin_object(), route);
      json.end_object();
      return out + '\n';
    }
    case Format::csv:
      return route.trace ? trace_csv(named_trace(route)) : route_csv(route);
    case Format::geojson:
      return route_geojson({&route, 1});
    case Format::gpx:
      return route_gpx(route);
    case Format::svg:
      return route_svg({&route, 1});
    case Format::dot:
      break;
  }
  if (!route.trace) fail("the format \"dot\" draws a search tree, so it needs a traced search");
  return trace_dot(named_trace(route), route.from.name + " to " + route.to.name);
}

}  // namespace roadstar::output
