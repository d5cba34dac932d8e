#include "planner/places/locate.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/gis/projection.hpp"
#include "geo/point_text.hpp"
#include "map/geometry/snap.hpp"
#include "planner/places/namesakes.hpp"

namespace roadstar {
namespace {

std::optional<geo::Point> two_numbers(std::string_view text) {
  const auto comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto first = parse_number(text.substr(0, comma));
  const auto second = parse_number(text.substr(comma + 1));
  if (!first || !second || !std::isfinite(*first + *second)) return std::nullopt;
  return geo::Point{*first, *second};
}

Location locate_point(const Atlas& atlas, geo::Point point, std::string name) {
  if (auto location = snap_within_radius(atlas, point)) {
    if (!location->at_node() || atlas.map().name(location->node).empty()) location->name = std::move(name);
    return std::move(*location);
  }
  const RoadMap& map = atlas.map();
  const bool on_earth = map.surface() == geo::Surface::earth;
  if (map.road_tree().items.empty()) {
    fail("{} is a point, but the map has no roads with coordinates; name a town or a node's id", quote(name));
  }
  const std::string remedy =
      on_earth && snap_within_radius(atlas, {point.y, point.x})
          ? fmt::format("it would fit with latitude and longitude swapped: {},{}", point.x, point.y)
          : "";
  if (on_earth && !point.fits_earth()) {
    fail("{} is not on the earth; {}", quote(name),
         remedy.empty() ? "give lat,lon within 90 and 180 degrees" : remedy);
  }
  const auto nearest = snap(map, point, Spot::exact, atlas.snap_radius());
  fail("{} is {} from the nearest road, and the limit is {}; {}", quote(name),
       distance_text(map, nearest ? nearest->moved : geo::Box::kFar), distance_text(map, atlas.snap_radius()),
       remedy.empty() ? "check it, or raise " OPTION("snap_radius") : remedy);
}

Location locate_xy(const Atlas& atlas, std::string_view text) {
  auto point = two_numbers(text.substr(3));
  if (!point) fail("{} is not a point; write it like xy:120,45.5", quote(text));
  if (const std::string& crs = atlas.map().info().crs; !crs.empty()) point = formats::to_degrees(crs, *point);
  return locate_point(atlas, *point, std::string(text));
}

[[noreturn]] void fail_unknown(const RoadMap& map, std::string_view text) {
  const Places& places = map.places();
  auto similar = places.spelled_like(text, 5);
  if (similar.empty() && !fold(text).empty()) similar = places.search(text, 5);
  if (text.empty()) fail("a place is empty; give a name, an id or lat,lon");
  std::string names;
  for (const PlaceId place : similar) names += (names.empty() ? "" : " or ") + quote(places.full_name(place));
  if (!names.empty()) fail("unknown place {}; did you mean {}?", quote(text), names);
  if (places.size() > 0) fail("unknown place {}; `roadstar places` lists the map's towns", quote(text));
  fail("unknown place {}; this map names no towns, so give lat,lon or a node's id, such as {}", quote(text),
       quote(map.node_count() > 0 ? map.id(NodeId{0}) : "1"));
}

Reading read(const Atlas& atlas, std::string_view typed) {
  const RoadMap& map = atlas.map();
  const std::string_view text = trim(typed);
  const auto at_node = [&](NodeId node) { return Reading{text, location_of(map, node)}; };
  if (text.starts_with("id:")) {
    if (const auto node = map.node_with_id(text.substr(3))) return at_node(*node);
    fail("no node has the id {}; ids must match the map's file exactly", quote(text.substr(3)));
  }
  if (text.starts_with("xy:")) return {text, locate_xy(atlas, text)};
  if (const auto numbers = two_numbers(text)) {
    if (const auto node = map.node_with_id(text)) return at_node(*node);
    if (map.surface() == geo::Surface::plane && !map.road_tree().items.empty()) {
      fail("the map lies on a plane, so {} can't be lat,lon; write xy:{}, or give the map's " OPTION("crs"),
           quote(text), text);
    }
    return {text, locate_point(atlas, {numbers->y, numbers->x}, std::string(text))};
  }
  if (const auto node = map.places().only_ids() ? map.node_with_id(typed) : std::nullopt)
    return at_node(*node);

  if (auto namesakes = map.places().named(text); !namesakes.empty())
    return {text, std::nullopt, std::move(namesakes)};
  if (const auto node = map.node_with_id(text)) return at_node(*node);
  fail_unknown(map, text);
}

// Gives each reading its location.
void settle(const Atlas& atlas, std::span<Reading> trip) {
  choose_namesakes(atlas, trip);
  for (Reading& reading : trip) {
    if (reading.location) continue;
    // A place that is far from every road fails as its point does.
    const PlaceId place = reading.namesakes.front().place;
    reading.location =
        locate_point(atlas, atlas.map().point(place), std::string(atlas.map().places().name(place)));
  }
}

}  // namespace

std::optional<Location> snap_within_radius(const Atlas& atlas, geo::Point point, Spot spot) {
  const bool fits =
      atlas.map().surface() == geo::Surface::plane ? std::isfinite(point.x + point.y) : point.fits_earth();
  auto location = fits ? snap(atlas.map(), point, spot, atlas.snap_radius()) : std::nullopt;
  return location && location->moved <= atlas.snap_radius() ? std::move(location) : std::nullopt;
}

std::optional<Location> location_of(const Atlas& atlas, PlaceId place) {
  const RoadMap& map = atlas.map();
  const NodeId node = map.places().node(place);
  const Spot spot = map.is(MapKind::streets) ? Spot::centre : Spot::exact;
  auto location =
      node != NodeId::none ? location_of(map, node) : snap_within_radius(atlas, map.point(place), spot);
  if (!location) return location;
  location->name = map.places().name(place);
  location->place = place;
  return location;
}

Location locate(const Atlas& atlas, geo::Point point) {
  return locate_point(atlas, point, geo::text_of(atlas.map().surface(), point));
}

Location locate(const Atlas& atlas, std::string_view place) {
  Reading reading = read(atlas, place);
  settle(atlas, {&reading, 1});
  return std::move(*reading.location);
}

std::pair<Location, Location> locate(const Atlas& atlas, std::string_view from, std::string_view to) {
  std::array ends{read(atlas, from), read(atlas, to)};
  settle(atlas, ends);
  return {std::move(*ends[0].location), std::move(*ends[1].location)};
}

std::vector<Location> locate_all(const Atlas& atlas, std::span<const std::string> places) {
  std::vector<Reading> readings;
  for (const std::string& place : places) readings.push_back(read(atlas, place));
  settle(atlas, readings);
  std::vector<Location> locations;
  locations.reserve(readings.size());
  for (Reading& reading : readings) locations.push_back(std::move(*reading.location));
  return locations;
}

std::string distance_text(const RoadMap& map, double distance) {
  if (map.surface() == geo::Surface::plane) return fmt::format("{:.6g}", distance);
  if (distance < 1000) return fmt::format("{:.3g} m", std::min(distance, 999.0));
  return fmt::format("{:.{}f} km", distance / 1000, distance < 1e5 ? 1 : 0);
}

}  // namespace roadstar
