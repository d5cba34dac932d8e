#include "map/geometry/snap.hpp"
#include "map/roads/road_class.hpp"
#include "output/maps/map_output.hpp"
#include "output/syntax/geojson.hpp"
#include "planner/requests/query.hpp"
#include "server/api/endpoints.hpp"
#include "server/api/square.hpp"

namespace roadstar::server::api {
namespace {

using output::JsonWriter;

constexpr std::size_t kUsualPlaces = 10;

std::vector<double> numbers_in(std::string_view text, std::size_t count, std::string_view what) {
  std::vector<double> numbers;
  for (const std::string_view part : split(text, ',')) numbers.push_back(number_in(part, what));
  if (numbers.size() != count)
    refuse("InvalidQuery", "{} needs {} numbers, not {}", what, count, quote(text));
  return numbers;
}

// The most populous first.
std::vector<PlaceId> towns_in(const RoadMap& map, std::span<const double> box, std::size_t most) {
  const Places& places = map.places();
  std::vector<PlaceId> towns;
  for (const PlaceId place : places.all()) {
    const geo::Point p = map.point(place);
    const bool inside = p.x >= box[0] && p.y >= box[1] && p.x <= box[2] && p.y <= box[3];
    if (inside && places.kind(place) == PlaceKind::town) towns.push_back(place);
  }
  const auto end = towns.begin() + static_cast<std::ptrdiff_t>(std::min(most, towns.size()));
  std::ranges::partial_sort(towns, end, {},
                            [&](PlaceId town) { return std::pair(-places.population(town), town); });
  towns.erase(end, towns.end());
  return towns;
}

// The nearest road, and its twin where a street is drawn once for each direction.
std::vector<RoadId> roads_at(const RoadMap& map, geo::Point point) {
  constexpr std::size_t kMostTwins = 4;
  if (map.surface() == geo::Surface::earth && !point.fits_earth())
    fail("{},{} is not lon,lat", point.x, point.y);
  const auto nearest = nearest_roads(map, point, kMostTwins);
  std::vector<RoadId> roads;
  for (const Location& each : nearest) {
    const Road& first = map.road(nearest.front().on_roads.front().road);
    const Road& road = map.road(each.on_roads.front().road);
    if (std::minmax(road.from, road.to) == std::minmax(first.from, first.to) &&
        each.moved <= nearest.front().moved * 1.001 + 1e-9) {
      roads.push_back(each.on_roads.front().road);
    }
  }
  return roads;
}

void write_classes(JsonWriter& json, const RoadMap& map) {
  unsigned flags = 0;
  for (const RoadId road : map.roads()) flags |= map.road(road).flags;
  json.key("classes").begin_array();
  for (const auto& [name, flag] : kAvoidableClasses) {
    if ((flags & flag) != 0) json.value(name);
  }
  json.end_array();
}

}  // namespace

Response map(Job& job) {
  job.target.finish();
  const RoadMap& map = job.map();
  Response response;
  JsonWriter json(response.body);
  json.begin_object().member("name", map.info().name).member("note", map.info().note);
  json.member("credit", map.info().credit)
      .member("streets", map.is(MapKind::streets))
      .member("overview", map.is(MapKind::overview));
  json.member("nodes", map.node_count())
      .member("roads", map.road_count())
      .member("places", map.places().size());
  json.member("surface", map.surface() == geo::Surface::earth ? "earth" : "plane");
  if (const geo::Box box = extent_of(map); !box.empty()) {
    const Square square(map);
    json.key("extent").begin_array().value(box.low).value(box.high).end_array();
    json.key("square")
        .begin_array()
        .value(square.unproject({0, 0}))
        .value(square.unproject({1, 1}))
        .end_array();
  }
  json.member("cost", job.atlas().metric().name).key("costs").begin_array();
  for (const Metric& metric : map.metrics()) {
    json.begin_object().member("name", metric.name).member("unit", metric.unit);
    json.member("typical", metric, metric.typical).end_object();
  }
  write_classes(json.end_array(), map);
  json.end_object();
  return response;
}

Response places(Job& job) {
  const auto text = job.target.text("text");
  const auto box = job.target.text("box");
  const std::size_t limit = job.target.count("limit").value_or(kUsualPlaces);
  job.target.finish();
  check_count(limit, kMostPlaces, "places");
  if (text && box) refuse("InvalidOptions", "text and box do not go together; give one");
  const Places& all = job.map().places();
  auto found =
      box ? towns_in(job.map(), numbers_in(*box, 4, "box"), limit) : all.search(text.value_or(""), limit);
  if (found.empty() && text) found = all.spelled_like(*text, limit);
  return {.body = output::write_places(job.map(), found, output::Format::json)};
}

Response roads(Job& job) {
  const RoadMap& map = job.map();
  const auto near = job.target.text("near");
  const auto called = job.target.texts("called");
  job.target.finish();
  check_count(called.size(), kMostClosures, "roads");
  std::vector<RoadId> found;
  if (near) {
    const auto numbers = numbers_in(*near, 2, "near");
    found = roads_at(map, {numbers[0], numbers[1]});
  }
  for (const auto& each : roads_called(map, called)) found.insert(found.end(), each.begin(), each.end());
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());

  Response response;
  JsonWriter json(response.body);
  json.begin_array();
  for (const RoadId road : found) {
    json.begin_object().member("number", index(road) + 1).member_unless_empty("id", map.id(road));
    json.member_unless_empty("name", map.name(road)).member_unless_empty("ref", map.ref(road));
    json.member("from", map.label(map.road(road).from)).member("to", map.label(map.road(road).to));
    std::vector<geo::Point> line;
    append_points(map, {DirectedRoad::of(road, false)}, line);
    output::write_points(json.key("line"), line);
    json.end_object();
  }
  json.end_array();
  return response;
}

}  // namespace roadstar::server::api
