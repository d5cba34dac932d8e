#include "base/text.hpp"
#include "output/maps/map_output.hpp"
#include "output/syntax/geojson.hpp"
#include "output/syntax/table.hpp"

namespace roadstar::output {
namespace {

std::string_view id_of(const RoadMap& map, PlaceId place) { return map.id(map.places().node(place)); }

Table places_table(const RoadMap& map, std::span<const PlaceId> found, std::size_t most_aliases) {
  using enum Table::Align;
  const Places& places = map.places();
  const bool on_earth = map.surface() == geo::Surface::earth;
  Table table({{"name"},
               {"region"},
               {"country"},
               {"population", right},
               {on_earth ? "lat" : "x", right},
               {on_earth ? "lon" : "y", right},
               {"id"},
               {"aliases"}});
  for (const PlaceId place : found) {
    const geo::Point p = map.point(place);
    const auto aliases = places.aliases(place);
    std::string list;
    for (std::size_t i = 0; i < aliases.size() && i <= most_aliases; ++i)
      append_listed(list, i < most_aliases ? aliases[i] : "...");
    table.add({std::string(places.name(place)), std::string(places.region(place)),
               std::string(places.country(place)),
               places.population(place) > 0 ? number_text(places.population(place)) : "",
               p.known() ? number_text(on_earth ? p.y : p.x) : "",
               p.known() ? number_text(on_earth ? p.x : p.y) : "", std::string(id_of(map, place)), list});
  }
  return table;
}

void write_place_members(JsonWriter& json, const RoadMap& map, PlaceId place) {
  const Places& places = map.places();
  json.member_unless_empty("id", id_of(map, place))
      .member("name", places.name(place))
      .member("full_name", places.full_name(place));
  json.member("kind", places.kind(place) == PlaceKind::town ? "town" : "street")
      .position(map.surface(), map.point(place));
  json.member_unless_empty("region", places.region(place))
      .member_unless_empty("country", places.country(place));
  if (places.population(place) > 0) json.member("population", places.population(place));
  json.key("aliases").begin_array();
  for (const std::string_view alias : places.aliases(place)) json.value(alias);
  json.end_array();
}

}  // namespace

std::string write_places(const RoadMap& map, std::span<const PlaceId> places, Format format,
                         const Style& style) {
  constexpr std::size_t kAliasesOnScreen = 4;
  if (format == Format::text)
    return places.empty() ? "" : places_table(map, places, kAliasesOnScreen).text(style);
  if (format == Format::csv) return places_table(map, places, kNone).csv();
  std::string out;
  JsonWriter json(out);
  if (format == Format::geojson) {
    begin_collection(json, map);
    for (const PlaceId place : places) {
      if (!map.point(place).known()) continue;
      begin_point_feature(json, map.point(place));
      write_place_members(json, map, place);
      end_feature(json);
    }
    end_collection(json);
  } else {
    json.begin_array();
    for (const PlaceId place : places) {
      write_place_members(json.begin_object(), map, place);
      json.end_object();
    }
    json.end_array();
  }
  return out + '\n';
}

}  // namespace roadstar::output
