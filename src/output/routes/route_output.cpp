#include "output/routes/route_output.hpp"

#include "base/error.hpp"
#include "output/syntax/geojson.hpp"
#include "output/syntax/table.hpp"
#include "output/traces/trace_output.hpp"

namespace roadstar::output {
namespace {

std::string point_element(std::string_view tag, geo::Point point, std::string_view name = "") {
  // GPX longitudes stop short of 180.
  const std::string start = fmt::format(R"(<{} lat="{}" lon="{}")", tag, number_text(point.y),
                                        number_text(point.x == 180 ? -180 : point.x));
  return name.empty() ? start + "/>\n"
                      : fmt::format("{}><name>{}</name></{}>\n", start, xml_escaped(name), tag);
}

std::string heading(const Route& route, std::string_view title) {
  return fmt::format("<name>{}</name>\n<desc>{}</desc>\n", xml_escaped(title),
                     xml_escaped(total_text(route)));
}

std::string track(const Route& route, std::string_view title) {
  std::string out = "<trk>\n" + heading(route, title) + "<trkseg>\n";
  for (const geo::Point point : route.line()) out += point_element("trkpt", point);
  return out + "</trkseg>\n</trk>\n";
}

}  // namespace

std::string route_gpx(const Route& route) {
  const RoadMap& map = *route.map;
  if (!map.has_points() || map.surface() != geo::Surface::earth) {
    fail("the format \"gpx\" needs latitudes and longitudes, and the map has none; use " OPTION(
        "format=json") ", or give the map's " OPTION("crs"));
  }
  const std::string title = route.from.name + " to " + route.to.name;
  std::string out =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<gpx version=\"1.1\" creator=\"roadstar\" xmlns=\"http://www.topografix.com/GPX/1/1\">\n";
  out += fmt::format("<metadata><name>{}</name><desc>{}</desc></metadata>\n", xml_escaped(title),
                     xml_escaped(route.found() ? map.info().credit : "No route: " + route.reason));
  if (route.found()) {
    out += "<rte>\n" + heading(route, title);
    for (const Waypoint& point : waypoints(route)) {
      if (point.point.known() && (point.is_stop || !point.name.empty()))
        out += point_element("rtept", point.point, point.label());
    }
    out += "</rte>\n" + track(route, title);
    for (std::size_t i = 0; i < route.alternatives.size(); ++i)
      out += track(route.alternatives[i], fmt::format("{}, alternative {}", title, i + 1));
  }
  return out + "</gpx>\n";
}

void write_route_feature(JsonWriter& json, const Route& route, std::size_t alternative) {
  begin_line_feature(json, route.map->surface(), route.found() ? route.line() : std::vector<geo::Point>());
  json.member("from", route.from.name).member("to", route.to.name);
  write_summary_members(json, route);
  if (alternative > 0) json.member("alternative", alternative);
  end_feature(json);
}

std::string route_geojson(std::span<const Route> routes) {
  std::string out;
  JsonWriter json(out);
  begin_collection(json, *routes.front().map);
  for (const Route& route : routes) {
    write_route_feature(json, route);
    for (std::size_t i = 0; i < route.alternatives.size(); ++i)
      write_route_feature(json, route.alternatives[i], i + 1);
  }
  for (const Waypoint& point : waypoints(routes.front())) {
    if (!point.point.known() || !(point.is_stop || (routes.size() == 1 && !point.name.empty()))) continue;
    begin_point_feature(json, point.point);
    json.member("id", point.id).member("name", point.label()).member("stop", point.is_stop);
    json.member("cost", *routes.front().metric, point.cost);
    end_feature(json);
  }
  end_collection(json);
  return out + '\n';
}

std::string route_csv(const Route& route) {
  const RoadMap& map = *route.map;
  const bool on_earth = map.surface() == geo::Surface::earth;
  std::vector<Table::Column> columns{
      {"id"},  {"name"}, {on_earth ? "lat" : "x"}, {on_earth ? "lon" : "y"}, {"road_id"}, {"road"},
      {"leg"}, {"cost"}};
  if (route.sought_alternatives) columns.push_back({"alternative"});
  const auto measures = map.reported_measures();
  for (const auto& [name, measure] : measures) columns.push_back({std::string(name)});
  Table table(std::move(columns));
  for (std::size_t number = 0; route.found() && number <= route.alternatives.size(); ++number) {
    const Route& way = number == 0 ? route : route.alternatives[number - 1];
    const auto points = waypoints(way);
    std::vector<Cost> totals(measures.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
      const geo::Point p = points[i].point;
      const RoadId road = i == 0 ? RoadId{kNone} : way.stretches[i - 1].directed_road.road();
      std::vector<std::string> row{std::string(points[i].id),
                                   std::string(points[i].name),
                                   p.known() ? number_text(on_earth ? p.y : p.x) : "",
                                   p.known() ? number_text(on_earth ? p.x : p.y) : "",
                                   std::string(map.id(road)),
                                   std::string(map.name(road)),
                                   way.metric->text(i == 0 ? 0 : way.measure(*way.metric, i - 1, i)),
                                   way.metric->text(points[i].cost)};
      if (route.sought_alternatives) row.push_back(std::to_string(number));
      for (std::size_t m = 0; m < measures.size(); ++m) {
        const Measure& measure = measures[m].second;
        if (i > 0) totals[m] += way.measure(*measure.metric, i - 1, i);
        measure.append_text(row.emplace_back(), totals[m]);
      }
      table.add(std::move(row));
    }
  }
  return table.csv();
}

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

NamedTrace named_trace(const Route& route) {
  const auto naming = [&route](bool by_id) {
    return [&route, by_id](std::uint64_t state) {
      const RoadMap& map = *route.map;
      const std::uint32_t own = map.graph().state_count();
      // The two states past the graph's own are the ends in mid-road.
      if (state >= own) return state == own ? route.from.name : route.to.name;
      const NodeId node = map.node_of(static_cast<StateId>(state));
      return std::string(by_id ? map.id(node) : map.label(node));
    };
  };
  return {*route.trace, naming(true), naming(false), [&route](Cost cost) { return route.metric->text(cost); },
          route.trace->heuristic};
}

}  // namespace roadstar::output
