#include "output/syntax/geojson.hpp"

#include "base/error.hpp"

namespace roadstar::output {
namespace {

JsonWriter& begin_geometry(JsonWriter& json) {
  return json.begin_object().member("type", "Feature").key("geometry");
}

}  // namespace

std::vector<std::vector<geo::Point>> cut_at_antimeridian(geo::Surface surface,
                                                         std::span<const geo::Point> line) {
  std::vector<std::vector<geo::Point>> parts{{line.front()}};
  for (std::size_t i = 1; i < line.size(); ++i) {
    const geo::Point a = line[i - 1];
    const geo::Point b = line[i];
    if (surface == geo::Surface::earth && std::abs(b.x - a.x) > 180) {
      const double edge = std::copysign(180.0, a.x);
      const double step = geo::eastward(surface, a.x, b.x);
      const double y = step == 0 ? a.y : a.y + (edge - a.x) / step * (b.y - a.y);
      parts.back().push_back({edge, y});
      parts.push_back({{-edge, y}});
    }
    parts.back().push_back(b);
  }
  // A LineString needs two positions, even for a route that goes nowhere.
  if (line.size() == 1) parts.front().push_back(line.front());
  return parts;
}

void begin_collection(JsonWriter& json, const RoadMap& map) {
  if (!map.has_points() && map.node_count() > 0) {
    fail("the format \"geojson\" needs coordinates, and the map has none; use " OPTION("format=json"));
  }
  json.begin_object().member("type", "FeatureCollection").member_unless_empty("credit", map.info().credit);
  json.key("features").begin_array();
}

void end_collection(JsonWriter& json) { json.end_array().end_object(); }

void begin_point_feature(JsonWriter& json, geo::Point point) {
  begin_geometry(json).begin_object().member("type", "Point").member("coordinates", point).end_object();
  json.key("properties").begin_object();
}

void begin_line_feature(JsonWriter& json, geo::Surface surface, std::span<const geo::Point> line) {
  begin_geometry(json);
  if (line.empty()) {
    json.null();
  } else {
    const auto parts = cut_at_antimeridian(surface, line);
    const bool several = parts.size() > 1;
    json.begin_object().member("type", several ? "MultiLineString" : "LineString").key("coordinates");
    if (several) json.begin_array();
    for (const auto& part : parts) write_points(json, part);
    if (several) json.end_array();
    json.end_object();
  }
  json.key("properties").begin_object();
}

void end_feature(JsonWriter& json) { json.end_object().end_object(); }

void write_points(JsonWriter& json, std::span<const geo::Point> points) {
  json.begin_array();
  for (const geo::Point point : points) json.value(point);
  json.end_array();
}

}  // namespace roadstar::output
