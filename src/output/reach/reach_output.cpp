#include "output/reach/reach_output.hpp"

#include "base/text.hpp"
#include "geo/planar.hpp"
#include "output/amounts.hpp"
#include "output/routes/route_output.hpp"
#include "output/syntax/geojson.hpp"
#include "output/syntax/table.hpp"

namespace roadstar::output {
namespace {

template <class Item>
std::span<const std::pair<Cost, Item>> up_to(const std::vector<std::pair<Cost, Item>>& items, Cost limit) {
  return {items.begin(), std::ranges::upper_bound(items, limit, {}, &std::pair<Cost, Item>::first)};
}

std::size_t count_roads(const Reach::Band& band) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < band.roads.size(); ++i)
    count += i == 0 || band.roads[i].directed_road != band.roads[i - 1].directed_road ? 1 : 0;
  return count;
}

// Calls visit(name, measure, cost) with the node's duration and distance, where the result has both.
template <class Visit>
void for_each_measure(const Reach& reach, NodeId node, Cost cost, const Visit& visit) {
  const auto companion = reach.companion_costs.find(node);
  if (companion == reach.companion_costs.end()) return;
  for (const auto& [name, measure] : reach.map->reported_measures())
    visit(name, measure, measure.metric == reach.metric ? cost : companion->second);
}

void write_costs(JsonWriter& json, const Reach& reach, NodeId node, Cost cost) {
  json.member("cost", *reach.metric, cost);
  for_each_measure(reach, node, cost,
                   [&](auto name, const Measure& measure, Cost value) { json.member(name, measure, value); });
}

std::string reach_text(const Reach& reach, const Style& style) {
  const RoadMap& map = *reach.map;
  constexpr std::size_t kMostJunctions = 30;
  const bool list_nodes = map.places().size() == 0 && reach.nodes.size() <= kMostJunctions;
  const auto other = other_measure(map, *reach.metric);
  std::string text;
  std::size_t listed = 0;
  for (const Reach::Band& band : reach.bands) {
    const auto towns = up_to(reach.towns, band.limit);
    const auto nodes = up_to(reach.nodes, band.limit);
    text += fmt::format("{}: {}, {}, {}\n", style.strong(printable(reach_title(reach, band))),
                        counted(towns.size(), "town"), counted(nodes.size(), "node"),
                        counted(count_roads(band), "road"));
    const std::size_t end = list_nodes ? nodes.size() : towns.size();
    if (listed == end) continue;
    Table table({{list_nodes    ? "node"
                  : listed == 0 ? "town"
                                : "further town"},
                 {"cost", Table::Align::right},
                 {other ? column_title(*other) : "", Table::Align::right}});
    for (; listed < end; ++listed) {
      const NodeId node = list_nodes ? nodes[listed].second : map.places().node(towns[listed].second);
      const auto companion = reach.companion_costs.find(node);
      table.add({list_nodes ? std::string(map.id(node))
                            : distinct_label(map, node, map.places().name(towns[listed].second)),
                 cost_text(*reach.metric, list_nodes ? nodes[listed].first : towns[listed].first, style),
                 other && companion != reach.companion_costs.end() ? spoken(*other, companion->second, style)
                                                                   : ""});
    }
    text += '\n' + table.text(style, "  ") + '\n';
  }
  return text + map_footer(map, style);
}

void write_band(JsonWriter& json, const Reach& reach, const Reach::Band& band) {
  const RoadMap& map = *reach.map;
  json.begin_object()
      .member("within", *reach.metric, band.limit)
      .member("node_count", up_to(reach.nodes, band.limit).size());
  json.key("towns").begin_array();
  for (const auto& [cost, town] : up_to(reach.towns, band.limit)) {
    json.begin_object().member("name", map.places().name(town));
    write_costs(json, reach, map.places().node(town), cost);
    json.end_object();
  }
  json.end_array().key("roads").begin_array();
  for (const Stretch& part : band.roads) {
    const RoadId road = part.directed_road.road();
    json.begin_object().member_unless_empty("id", map.id(road)).member_unless_empty("name", map.name(road));
    json.member("from", map.id(map.road(road).from)).member("to", map.id(map.road(road).to));
    if (part.from > 0 || part.to < 1)
      json.key("part").begin_array().value(part.from).value(part.to).end_array();
    json.end_object();
  }
  json.end_array().end_object();
}

std::string reach_json(const Reach& reach) {
  const RoadMap& map = *reach.map;
  std::string out;
  JsonWriter json(out);
  json.begin_object()
      .member("from", reach.origin.name)
      .member("reverse", reach.reverse)
      .member("unit", reach.metric->unit);
  json.key("nodes").begin_array();
  for (const auto& [cost, node] : reach.nodes) {
    json.begin_object().member("id", map.id(node)).member_unless_empty("name", map.name(node));
    write_costs(json, reach, node, cost);
    json.end_object();
  }
  json.end_array().key("bands").begin_array();
  for (const Reach::Band& band : reach.bands) write_band(json, reach, band);
  json.end_array().member_unless_empty("credit", map.info().credit).end_object();
  return out += '\n';
}

std::string reach_csv(const Reach& reach) {
  std::string out = reach.companion_costs.empty() ? "id,name,cost\n" : "id,name,cost,duration,distance\n";
  for (const auto& [cost, node] : reach.nodes) {
    append_csv_cell(out, reach.map->id(node));
    append_csv_cell(out += ',', reach.map->name(node));
    reach.metric->append_text(out += ',', cost);
    for_each_measure(reach, node, cost, [&](auto /*name*/, const Measure& measure, Cost value) {
      measure.append_text(out += ',', value);
    });
    out += '\n';
  }
  return out;
}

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

std::string reach_title(const Reach& reach, const Reach::Band& band) {
  return fmt::format("Within {} {} {}", band.label, reach.reverse ? "on the way to" : "of",
                     reach.origin.name);
}

std::string write_reach(const Reach& reach, Format format, const Style& style) {
  switch (format) {
    case Format::text:
      return reach_text(reach, style);
    case Format::csv:
      return reach_csv(reach);
    case Format::geojson:
      return reach_geojson(reach);
    case Format::svg:
      return reach_svg(reach);
    default:
      return reach_json(reach);
  }
}

std::string reach_geojson(const Reach& reach, bool areas_only) {
  const RoadMap& map = *reach.map;
  std::string out;
  JsonWriter json(out);
  begin_collection(json, map);
  // The widest first, so that a viewer draws the others on top.
  for (auto band = reach.bands.rbegin(); band != reach.bands.rend(); ++band) {
    write_feature(json, reach, band->limit, "area", "MultiPolygon", [&] {
      auto area = area_of(reach, *band);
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
