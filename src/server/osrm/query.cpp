#include "server/osrm/query.hpp"

#include <numeric>

#include "map/geometry/snap.hpp"
#include "map/roads/road_class.hpp"
#include "planner/places/locate.hpp"
#include "server/osrm/numbers.hpp"

namespace roadstar::server::osrm {
namespace {

// Every road takes part in snapping, so the two mean the same.
constexpr Choice<bool> kSnappings[] = {{"default", true}, {"any", true}};

std::vector<geo::Point> points_in(std::string_view text) {
  for (const auto& [start, scale] : {std::pair<std::string_view, double>("polyline(", kFiveDecimals),
                                     std::pair<std::string_view, double>("polyline6(", kSixDecimals)}) {
    if (!text.starts_with(start) || !text.ends_with(')')) continue;
    auto line = decode_polyline(text.substr(start.size(), text.size() - start.size() - 1), scale);
    if (!line) refuse("InvalidQuery", "{} is not an encoded polyline", quote(text));
    return std::move(*line);
  }
  std::vector<geo::Point> points;
  for (const std::string_view pair : split(text, ';')) {
    const std::size_t comma = pair.find(',');
    if (comma == std::string_view::npos) refuse("InvalidQuery", "{} is not lon,lat", quote(pair));
    points.push_back(
        {number_in(pair.substr(0, comma), "a longitude"), number_in(pair.substr(comma + 1), "a latitude")});
  }
  return points;
}

}  // namespace

Query::Query(Job& job, std::string_view coordinates)
    : job_(job),
      converter_(job.atlas(), job.settings.speed),
      points_(points_in(coordinates)),
      with_hints_(job.target.flag("generate_hints", true)),
      with_waypoints_(!job.target.flag("skip_waypoints", false)) {
  for (const geo::Point point : points_) {
    if (!point.fits_earth())
      fail("{},{} is not on the earth; give lon,lat within 180 and 90 degrees", point.x, point.y);
  }
  read_radiuses();
  refuse_directions();
  read_exclusions();
  job.target.choice("snapping", kSnappings);
  // A hint only saves time, and never changes an answer. Ours are empty.
  (void)per_point("hints");
}

std::vector<std::string_view> Query::per_point(std::string_view option) const {
  const std::string_view text = job_.target.text(option).value_or("");
  if (text.empty()) return {};
  auto items = split(text, ';');
  if (items.size() != points_.size())
    refuse("InvalidOptions", "{} has {} items for {} coordinates", option, items.size(), points_.size());
  return items;
}

void Query::read_radiuses() {
  for (const std::string_view item : per_point("radiuses")) {
    auto& radius = radiuses_.emplace_back();
    if (!item.empty()) radius = item == "unlimited" ? geo::Box::kFar : number_in(item, "a radius");
    if (radius.value_or(0) < 0) refuse("InvalidOptions", "the radius {} is below zero", quote(item));
  }
  radiuses_.resize(points_.size());
}

void Query::refuse_directions() const {
  for (const std::string_view item : per_point("bearings")) {
    if (!item.empty())
      refuse("NotImplemented", "the bearing {} is not supported; leave it empty", quote(item));
  }
  for (const std::string_view item : per_point("approaches")) {
    if (!item.empty() && item != "unrestricted")
      refuse("NotImplemented", "the approach {} is not supported; use unrestricted", quote(item));
  }
}

void Query::read_exclusions() {
  const auto text = job_.target.text("exclude");
  if (!text) return;
  for (const std::string_view name : split(*text, ','))
    exclusions_.closed_flags |= choose(kAvoidableClasses, name, "class to exclude");
}

void Query::need_points(std::size_t least, std::size_t most) const {
  if (points_.size() < least) refuse("InvalidOptions", "this service needs at least {} coordinates", least);
  check_count(points_.size(), most, "coordinates");
}

std::vector<std::size_t> Query::indexes(std::string_view option) const {
  const std::string_view text = job_.target.text(option).value_or("all");
  std::vector<std::size_t> numbers;
  if (text == "all") {
    numbers.resize(points_.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
  }
  for (const std::string_view item : split(text, ';')) {
    if (numbers.emplace_back(count_in(item, option)) >= points_.size())
      refuse("InvalidOptions", "{} names the coordinate {}, but they count from 0 to {}", option, item,
             points_.size() - 1);
  }
  return numbers;
}

bool Query::is_open(const Location& location) const {
  return !exclusions_.closes(job_.map(), location.on_roads.front().road);
}

std::vector<Location> Query::open_roads_near(std::size_t point, std::size_t count, double radius) const {
  constexpr std::size_t kGrowth = 4;
  std::vector<Location> found;
  for (std::size_t asked = count; found.size() < count; asked *= kGrowth) {
    job_.poll();
    found = nearest_roads(job_.map(), points_[point], asked);
    const bool exhausted = found.size() < asked || found.back().moved > radius;
    std::erase_if(found, [&](const Location& each) { return each.moved > radius || !is_open(each); });
    if (exhausted) break;
  }
  if (found.empty()) {
    refuse("NoSegment",
           "no open road is within {} of coordinate {} ({},{}); give lon,lat, or raise its radius",
           radius < geo::Box::kFar ? distance_text(job_.map(), radius) : "any distance", point,
           points_[point].x, points_[point].y);
  }
  found.resize(std::min(found.size(), count));
  return found;
}

std::vector<Location> Query::snap_all() const {
  job_.target.finish();
  std::vector<Location> locations;
  locations.reserve(points_.size());
  for (std::size_t i = 0; i < points_.size(); ++i) {
    job_.poll();
    const double radius = radiuses_[i].value_or(job_.atlas().snap_radius());
    auto best = snap(job_.map(), points_[i], Spot::exact, radius);
    if (best && best->choices &&
        !std::ranges::all_of(*best->choices, [&](const Location& choice) { return is_open(choice); }))
      best = best->choice(is_open(best->choices->front()) ? 0 : 1);
    const bool fits = best && best->moved <= radius && is_open(*best);
    locations.push_back(fits ? std::move(*best) : std::move(open_roads_near(i, 1, radius).front()));
    locations.back().name = "coordinate " + std::to_string(i);
  }
  return locations;
}

Planner& Query::planner() const {
  const Weights usual = job_.atlas().weights(job_.atlas().metric());
  job_.router.planner().configure(
      roadstar::Query{usual.with(exclusions_), {.settings = {.limits = {.poll = job_.travel.poll}}}});
  return job_.router.planner();
}

std::vector<Location> Query::nearest(std::size_t count) const {
  job_.target.finish();
  return open_roads_near(0, count, radiuses_[0].value_or(geo::Box::kFar));
}

void Query::begin_reply(output::JsonWriter& json) const {
  json.begin_object().key("code").raw(R"("Ok")").member_unless_empty("note", converter_.note());
}

void Query::write_waypoints(output::JsonWriter& json, std::string_view key,
                            std::span<const Location> locations,
                            const std::function<void(std::size_t)>& more) const {
  constexpr std::uint64_t kMillimetres = 1000;
  if (!with_waypoints_) return;
  json.key(key).begin_array();
  for (std::size_t i = 0; i < locations.size(); ++i) {
    json.begin_object();
    if (more) more(i);
    // R's osrm package picks a trip's members by their position.
    write_rounded<kMillimetres>(json.key("distance"), locations[i].moved);
    write_location(json.member("name", name_at(job_.map(), locations[i])).key("location"),
                   locations[i].point);
    if (with_hints_) json.key("hint").raw(R"("")");
    json.end_object();
  }
  json.end_array();
}

std::string_view name_at(const RoadMap& map, const Location& location) {
  if (location.at_node() && !map.name(location.node).empty()) return map.name(location.node);
  return map.name(location.on_roads.front().road);
}

}  // namespace roadstar::server::osrm
