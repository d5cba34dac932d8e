#include "planner/locate.hpp"

#include "base/text.hpp"
#include "formats/gis/projection.hpp"
#include "geo/point_text.hpp"
#include "map/snap.hpp"

namespace roadstar {
namespace {

constexpr double kClearlyLarger = 10;
constexpr double kLargerWhenJoined = 3;
constexpr std::size_t kMostListed = 10;

std::optional<geo::Point> two_numbers(std::string_view text) {
  const auto comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto first = parse_number(text.substr(0, comma));
  const auto second = parse_number(text.substr(comma + 1));
  if (!first || !second || !std::isfinite(*first + *second)) return std::nullopt;
  return geo::Point{*first, *second};
}

std::optional<Location> snap_within_radius(const Atlas& atlas, geo::Point point, Spot spot = Spot::exact) {
  const bool fits =
      atlas.map().surface() == geo::Surface::plane ? std::isfinite(point.x + point.y) : point.fits_earth();
  auto location = fits ? snap(atlas.map(), point, spot) : std::nullopt;
  return location && location->moved <= atlas.snap_radius() ? std::move(location) : std::nullopt;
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
  const auto nearest = snap(map, point);
  fail("{} is {} from the nearest road, and the limit is {}; {}", quote(name),
       distance_text(map, nearest ? nearest->moved : geo::Box::kFar), distance_text(map, atlas.snap_radius()),
       remedy.empty() ? "check it, or raise --snap-radius" : remedy);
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

// What one text stands for: a location, or several towns between which the rest of the trip must decide.
struct Reading {
  std::string_view text;
  std::optional<Location> location;
  std::vector<PlaceId> towns;
};

bool outweighs(const Places& places, std::span<const PlaceId> towns, double factor) {
  return towns.size() == 1 || (towns.size() > 1 && places.population(towns[0]) > 0 &&
                               places.population(towns[0]) >= factor * places.population(towns[1]));
}

std::string describe(const RoadMap& map, PlaceId place) {
  const Places& places = map.places();
  const NodeId node = places.node(place);
  std::string text = printable(places.full_name(place)) + " (" +
                     (node != NodeId::none ? "id:" + printable(map.id(node))
                                           : geo::text_of(map.surface(), map.point(place)));
  if (places.population(place) > 0) text += fmt::format(", population {:.0f}", places.population(place));
  return text + ')';
}

void take(const Atlas& atlas, Reading& reading, PlaceId town) {
  const RoadMap& map = atlas.map();
  reading.location = location_of(atlas, town);
  if (!reading.location)
    reading.location = locate_point(atlas, map.point(town), std::string(map.places().name(town)));
  if (reading.towns.size() == 1) return;
  atlas.messages().note(fmt::format("{} places are called {}; took {}", reading.towns.size(),
                                    quote(reading.text), describe(map, town)));
  std::erase(reading.location->namesakes = reading.towns, town);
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
      fail("the map lies on a plane, so {} can't be lat,lon; write xy:{}, or give the map's --crs",
           quote(text), text);
    }
    return {text, locate_point(atlas, {numbers->y, numbers->x}, std::string(text))};
  }
  if (const auto node = map.places().only_ids() ? map.node_with_id(typed) : std::nullopt)
    return at_node(*node);

  Reading reading{text, std::nullopt, map.places().named(text)};
  if (outweighs(map.places(), reading.towns, kClearlyLarger)) take(atlas, reading, reading.towns.front());
  if (!reading.towns.empty()) return reading;
  if (const auto node = map.node_with_id(text)) return at_node(*node);
  fail_unknown(map, text);
}

std::uint32_t part_of(const Atlas& atlas, const std::optional<Location>& location) {
  return location ? atlas.map().parts()[node_near(atlas.map(), *location)] : kNone;
}

bool reaches(const Atlas& atlas, const Reading& other, std::uint32_t part) {
  if (other.location) return part_of(atlas, other.location) == part;
  return std::ranges::any_of(other.towns,
                             [&](PlaceId town) { return part_of(atlas, location_of(atlas, town)) == part; });
}

void settle(const Atlas& atlas, Reading& reading, const Reading* other) {
  if (reading.location) return;
  const Places& places = atlas.map().places();
  std::vector<PlaceId> kept = reading.towns;
  std::erase_if(kept, [&](PlaceId town) {
    const std::uint32_t part = part_of(atlas, location_of(atlas, town));
    return part == kNone || (other != nullptr && !reaches(atlas, *other, part));
  });
  // On a map without populations, "a" and "A" are different nodes and not a town misspelled.
  const auto spelled_so = [&](PlaceId town) { return places.name(town) == reading.text; };
  if (places.population(reading.towns.front()) == 0 &&
      std::ranges::count_if(reading.towns, spelled_so) == 1) {
    kept = reading.towns = {*std::ranges::find_if(reading.towns, spelled_so)};
  }
  if (outweighs(places, kept, kLargerWhenJoined)) return take(atlas, reading, kept.front());

  std::string list;
  for (const PlaceId town : std::span(reading.towns).first(std::min(reading.towns.size(), kMostListed))) {
    list += "\n  " + describe(atlas.map(), town);
  }
  fail("{} is ambiguous: {} places have that name. Add the region or country, or give the id:{}",
       quote(reading.text), reading.towns.size(), list);
}

}  // namespace

std::optional<Location> location_of(const Atlas& atlas, PlaceId place) {
  const RoadMap& map = atlas.map();
  const NodeId node = map.places().node(place);
  const Spot spot = map.info().streets ? Spot::centre : Spot::exact;
  auto location =
      node != NodeId::none ? location_of(map, node) : snap_within_radius(atlas, map.point(place), spot);
  if (location) location->name = map.places().name(place);
  return location;
}

Location locate(const Atlas& atlas, geo::Point point) {
  return locate_point(atlas, point, geo::text_of(atlas.map().surface(), point));
}

Location locate(const Atlas& atlas, std::string_view place) {
  Reading reading = read(atlas, place);
  settle(atlas, reading, nullptr);
  return std::move(*reading.location);
}

std::pair<Location, Location> locate(const Atlas& atlas, std::string_view from, std::string_view to) {
  Reading start = read(atlas, from);
  Reading end = read(atlas, to);
  settle(atlas, start, &end);
  settle(atlas, end, &start);
  return {std::move(*start.location), std::move(*end.location)};
}

std::vector<Location> locate_all(const Atlas& atlas, std::span<const std::string> places) {
  std::vector<Reading> readings;
  for (const std::string& place : places) readings.push_back(read(atlas, place));
  const auto sure =
      std::ranges::find_if(readings, [](const Reading& reading) { return reading.location.has_value(); });
  for (Reading& reading : readings) {
    const Reading& other = sure != readings.end()        ? *sure
                           : &reading == readings.data() ? readings.back()
                                                         : readings.front();
    settle(atlas, reading, &other);
  }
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
