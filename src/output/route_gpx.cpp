#include "output/route_output.hpp"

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
    fail(
        "the format \"gpx\" needs latitudes and longitudes, and the map has none; use --format json, or give "
        "the map's --crs");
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

}  // namespace roadstar::output
