#include "output/maps/map_output.hpp"

#include <map>

#include "base/text.hpp"
#include "compiled/compiled_map.hpp"
#include "output/syntax/geojson.hpp"

namespace roadstar::output {
namespace {

struct NamedCost {
  std::string name;
  const Metric* metric;
};

// The default goes under "cost", and under its own name too, so that each name means what it did.
std::vector<NamedCost> named_costs(const RoadMap& map, const Metric& first) {
  std::vector<NamedCost> costs{{"cost", &first}};
  for (const Metric& metric : map.metrics()) {
    const bool is_cost = lowercase(metric.name) == "cost";
    if (!is_cost || &metric != &first) costs.push_back({is_cost ? "other_cost" : metric.name, &metric});
  }
  return costs;
}

using NamesByArea = std::map<std::string, std::vector<std::string>>;

void write_list(JsonWriter& json, const auto& texts) {
  json.begin_array();
  for (const auto& text : texts) json.value(text);
  json.end_array();
}

void write_names(JsonWriter& json, const NamesByArea& areas) {
  json.begin_object();
  for (const auto& [area, names] : areas) write_list(json.users_key(area), names);
  json.end_object();
}

class MapWriter {
 public:
  MapWriter(const RoadMap& map, const Metric& metric, const std::function<void(std::string_view)>& write)
      : map_(map), places_(map.places()), costs_(named_costs(map, metric)), write_(write) {}

  void write_json() {
    JsonWriter json(out_);
    write_facts(json.begin_object().member_unless_empty("credit", map_.info().credit));
    json.key("towns").begin_array();
    for_each_town([&](NodeId node, PlaceId place, geo::Point point) {
      JsonWriter town = next_line();
      write_town(town.begin_object(), node, place, "id").position(map_.surface(), point).end_object();
    });
    end_list(json).key("roads").begin_array();
    Interner ids;
    for (const RoadId id : map_.roads()) {
      JsonWriter road = next_line();
      // The pieces of one line share its id, and in this format no two roads may.
      write_road(road.begin_object(), id, ids.add(map_.id(id)).second ? "id" : "part_of");
      if (!map_.shape(id).empty()) write_points(road.key("geometry"), map_.line(DirectedRoad::of(id, false)));
      road.end_object();
    }
    finish(end_list(json));
  }

  void write_geojson() {
    JsonWriter json(out_);
    begin_collection(json, map_);
    std::vector<bool> has_road(map_.node_count());
    for (const RoadId road : map_.roads()) {
      has_road[index(map_.road(road).from)] = has_road[index(map_.road(road).to)] = true;
    }
    for_each_town([&](NodeId node, PlaceId place, geo::Point point) {
      if (place == PlaceId::none && has_road[index(node)] && is_passable(node)) return;
      JsonWriter town = next_line();
      point.known() ? begin_point_feature(town, point) : begin_line_feature(town, map_.surface(), {});
      end_feature(write_town(town, node, place, "node_id"));
    });
    for (std::uint32_t number = 0; number < map_.road_count(); ++number) {
      auto line = map_.line(DirectedRoad::of(RoadId{number}, false));
      if (!line.front().known() || !line.back().known()) line.clear();
      JsonWriter road = next_line();
      begin_line_feature(road, map_.surface(), line);
      end_feature(write_road(road, RoadId{number}, "id"));
    }
    write_facts(end_list(json));
    if (map_.surface() == geo::Surface::plane)
      json.key("crs").raw(R"({"type":"name","properties":{"name":"plane"}})");
    finish(json.member("directed", false));
  }

 private:
  JsonWriter next_line() {
    constexpr std::size_t kPiece = 1 << 16;
    if (out_.size() > kPiece) write_(std::exchange(out_, {}));
    out_ += std::exchange(in_list_, true) ? ",\n" : "\n";
    return JsonWriter(out_);
  }

  JsonWriter& end_list(JsonWriter& json) {
    in_list_ = false;
    out_ += '\n';
    return json.end_array();
  }

  void finish(JsonWriter& json) {
    if (!map_.estimates().empty() && costs_[0].metric == map_.metrics().data()) {
      json.key("estimates").begin_object();
      for (const Estimates& table : map_.estimates()) {
        json.users_key(map_.id(table.goal)).begin_object();
        for (std::size_t i = 0; i < table.nodes.size(); ++i)
          json.users_key(map_.id(table.nodes[i])).value(table.values[i]);
        json.end_object();
      }
      json.end_object();
    }
    json.end_object();
    write_(out_ + '\n');
  }

  void write_facts(JsonWriter& json) const {
    json.member_unless_empty("name", map_.info().name).member_unless_empty("note", map_.info().note);
    json.member_unless_empty("unit", costs_[0].metric->unit);
    if (costs_.size() > 1) {
      json.key("units").begin_object();
      for (const NamedCost& cost : std::span(costs_).subspan(1))
        json.users_key(cost.name).value(cost.metric->unit);
      json.end_object();
    }
    if (map_.is(MapKind::overview)) json.member("overview", true);
    NamesByArea countries;
    std::map<std::string, NamesByArea> regions;
    for (const auto& [country, region, name] : places_.area_names())
      (region.empty() ? countries[country] : regions[country][region]).push_back(name);
    if (!countries.empty()) write_names(json.key("countries"), countries);
    if (regions.empty()) return;
    json.key("region_names").begin_object();
    for (const auto& [country, names] : regions) write_names(json.users_key(country), names);
    json.end_object();
  }

  // Every node with its first place, and then the other places, which have no node.
  template <class Visit>
  void for_each_town(const Visit& visit) const {
    for (const NodeId node : map_.nodes()) {
      visit(node, places_.at(node), map_.point(node));
    }
    for (const PlaceId place : places_.all()) {
      const NodeId node = places_.node(place);
      const bool written = node != NodeId::none && places_.at(node) == place;
      if (!written && map_.point(place).known()) visit(NodeId::none, place, map_.point(place));
    }
  }

  // Without streets, a node has a second state only if routes may not pass it.
  [[nodiscard]] bool is_passable(NodeId node) const {
    const auto [first, end] = map_.topology().states_of(node);
    return map_.is(MapKind::streets) || end == first + 1;
  }

  JsonWriter& write_town(JsonWriter& json, NodeId node, PlaceId place, std::string_view id_key) const {
    node == NodeId::none ? json.member("off_road", true) : json.member(id_key, map_.id(node));
    if (node != NodeId::none && !is_passable(node)) json.member("through", false);
    if (place == PlaceId::none) return json;
    json.member("name", places_.name(place)).member_unless_empty("region", places_.region(place));
    json.member_unless_empty("country", places_.country(place));
    if (places_.population(place) > 0) json.member("population", places_.population(place));
    if (places_.kind(place) == PlaceKind::street) json.member("street", true);
    if (const auto names = places_.aliases(place); !names.empty()) write_list(json.key("aliases"), names);
    if (const auto names = places_.preferred_for(place); !names.empty())
      write_list(json.key("preferred_for"), names);
    return json;
  }

  JsonWriter& write_road(JsonWriter& json, RoadId id, std::string_view id_key) const {
    const Road& road = map_.road(id);
    json.member("from", map_.id(road.from)).member("to", map_.id(road.to));
    for (const NamedCost& cost : costs_) write_cost(json, id, cost);
    json.member_unless_empty(id_key, map_.id(id)).member_unless_empty("name", map_.name(id));
    json.member_unless_empty("ref", map_.ref(id));
    if (road.open(false) != road.open(true)) json.key("oneway").raw(road.open(false) ? "true" : "-1");
    if (!road.has(Road::kTwoWay)) json.member("oneway", "closed");
    if (road.has(Road::kToll) && std::ranges::count(costs_, "toll", &NamedCost::name) == 0)
      json.member("toll", true);
    if (road.has(Road::kFerry)) json.member("ferry", true);
    if (road.has(Road::kMotorway)) json.member("motorway", true);
    return json;
  }

  // Where a road has two costs, -1 stands for a closed direction.
  void write_cost(JsonWriter& json, RoadId id, const NamedCost& cost) const {
    const Metric& metric = *cost.metric;
    const bool has_two = !RoadMap::costs(metric).backward.empty();
    for (const bool backward : {false, true}) {
      if (backward && !has_two) break;
      json.users_key(backward ? "reverse_" + cost.name : cost.name);
      has_two && !map_.road(id).open(backward)
          ? json.value(-1)
          : json.value(metric, RoadMap::costs(metric).cost(DirectedRoad::of(id, backward)));
    }
  }

  const RoadMap& map_;
  const Places& places_;
  std::vector<NamedCost> costs_;
  const std::function<void(std::string_view)>& write_;
  std::string out_;
  bool in_list_ = false;
};

}  // namespace

void write_map(const RoadMap& map, const Metric& metric, Format format,
               const std::function<void(std::string_view)>& write) {
  MapWriter writer(map, metric, write);
  format == Format::geojson ? writer.write_geojson() : writer.write_json();
}

MapFile::MapFile(const std::string& path) : format_(format_of_file(path)), file_(path) {
  constexpr std::string_view kRemedy = "end the name with .roadstar, .json or .geojson";
  refuse_foreign_format(path, kRemedy);
  if (format_ && format_ != Format::json && format_ != Format::geojson)
    fail("a map cannot be saved as {}; {}", quote(path), kRemedy);
}

void MapFile::write(const Atlas& atlas, const std::vector<std::string>& costs) {
  const RoadMap& map = atlas.map();
  const auto limits_turns = [&](NodeId node) {
    const auto [first, end] = map.topology().states_of(node);
    return end > first + 2 || map.graph().first_arc[end] > map.graph().first_arc[first + 1];
  };
  if (format_ && !map.is(MapKind::streets) && std::ranges::any_of(map.nodes(), limits_turns))
    fail("the map has turn rules, which JSON cannot hold; end the name with .roadstar");
  if (format_) {
    write_map(atlas.map(), atlas.metric(), *format_, [&](std::string_view text) {
      atlas.messages().progress("writing", -1);
      file_.write(text);
    });
  } else {
    for (const std::string& cost : costs) (void)atlas.metric(cost);
    atlas.build_index();
    for (const std::string& cost : costs) atlas.build_index(cost);
    compiled::save(atlas.compiled(), file_);
  }
  file_.commit();
  if (format_ && atlas.map().is(MapKind::streets))
    atlas.messages().note("only a .roadstar file keeps turn rules, barriers and the time that turns take");
}

}  // namespace roadstar::output
