#include "output/route_output.hpp"
#include "output/syntax/geojson.hpp"

namespace roadstar::output {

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

}  // namespace roadstar::output
