#include "geo/antimeridian.hpp"
#include "output/reach_output.hpp"
#include "output/syntax/geojson.hpp"

namespace roadstar::output {
namespace {

template <class WriteCoordinates>
void write_feature(JsonWriter& json, const Reach& reach, Cost limit, std::string_view kind,
                   std::string_view type, WriteCoordinates write) {
  json.begin_object()
      .member("type", "Feature")
      .key("geometry")
      .begin_object()
      .member("type", type)
      .key("coordinates")
      .begin_array();
  write();
  json.end_array().end_object().key("properties").begin_object();
  json.member("kind", kind).member("within", *reach.metric, limit).member("unit", reach.metric->unit);
  end_feature(json);
}

}  // namespace

std::string reach_geojson(const Reach& reach, bool areas_only) {
  const RoadMap& map = *reach.map;
  std::string out;
  JsonWriter json(out);
  begin_collection(json, map);
  // The widest first, so that a viewer draws the others on top.
  for (auto band = reach.bands.rbegin(); band != reach.bands.rend(); ++band) {
    write_feature(json, reach, band->limit, "area", "MultiPolygon", [&] {
      auto area = reach.area(*band);
      if (map.surface() == geo::Surface::earth) area = geo::cut_at_antimeridian(std::move(area));
      for (const geo::Polygon& polygon : area) {
        json.begin_array();
        for (const auto& ring : polygon) write_points(json, ring);
        json.end_array();
      }
    });
  }
  for (auto band = reach.bands.rbegin(); band != reach.bands.rend() && !areas_only; ++band) {
    write_feature(json, reach, band->limit, "roads", "MultiLineString", [&] {
      std::vector<geo::Point> line;
      for (const Stretch& stretch : band->roads) {
        line.clear();
        append_points(map, stretch, line);
        if (line.size() < 2) continue;
        for (const auto& part : cut_at_antimeridian(map.surface(), line)) write_points(json, part);
      }
    });
  }
  for (const auto& [cost, town] : reach.towns) {
    if (areas_only || !map.point(town).known()) continue;
    begin_point_feature(json, map.point(town));
    json.member("kind", "town").member("name", map.places().name(town)).member("cost", *reach.metric, cost);
    end_feature(json);
  }
  end_collection(json);
  return out += '\n';
}

}  // namespace roadstar::output
