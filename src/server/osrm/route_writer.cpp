#include "server/osrm/route_writer.hpp"

#include "geo/planar.hpp"
#include "output/routes/route_output.hpp"
#include "server/osrm/numbers.hpp"
#include "server/osrm/query.hpp"

namespace roadstar::server::osrm {
namespace {

using guidance::Maneuver;
using guidance::Mode;
using guidance::Step;

constexpr Choice<Detail::Overview> kOverviews[] = {{"simplified", Detail::Overview::simplified},
                                                   {"full", Detail::Overview::full},
                                                   {"false", Detail::Overview::none}};
constexpr Choice<double> kGeometries[] = {
    {"polyline", kFiveDecimals}, {"polyline6", kSixDecimals}, {"geojson", 0}};

// A simplified line is right to a pixel when the whole route is this many wide.
constexpr double kOverviewPixels = 1000;

// As JSON.
std::string_view mode_of(const RoadMap& map) {
  const std::string_view profile = map.info().profile;
  return profile == "foot" ? R"("walking")" : profile == "bike" ? R"("cycling")" : R"("driving")";
}

// The names of the two longest steps, in the order of travel.
std::string summary_of(std::vector<std::pair<double, const Step*>> steps) {
  const auto label = [](const Step* step) {
    return step->road.name.empty() ? step->road.ref : step->road.name;
  };
  std::vector<const Step*> longest;
  while (longest.size() < 2) {
    std::erase_if(steps, [&](const auto& each) {
      return label(each.second).empty() || (!longest.empty() && label(each.second) == label(longest[0]));
    });
    if (steps.empty()) break;
    longest.push_back(std::ranges::max(steps).second);
  }
  std::ranges::sort(longest);
  std::string summary;
  for (const Step* step : longest) append_listed(summary, label(step));
  return summary;
}

}  // namespace

Detail Detail::read(Target& target) {
  if (target.text("overview") == "by_legs") refuse("NotImplemented", "overview=by_legs is not supported");
  Detail detail{target.flag("steps", false), target.choice("overview", kOverviews),
                target.choice("geometries", kGeometries)};
  const std::string_view annotations = target.text("annotations").value_or("false");
  if (annotations == "false") return detail;
  for (const std::string_view name : split(annotations, ',')) {
    if (name != "distance" && name != "duration" && name != "speed" && name != "weight") {
      const bool known = name == "true" || name == "nodes" || name == "datasources";
      refuse(known ? "NotImplemented" : "InvalidQuery",
             "the annotation {} is not supported; choose from distance, duration, speed, weight",
             quote(name));
    }
    if (std::ranges::count(detail.annotations, name) == 0) detail.annotations.push_back(name);
  }
  return detail;
}

void RouteWriter::write(const Route& route) {
  points_.clear();
  leg_ends_.clear();
  mode_ = mode_of(*route.map);
  Measures total;
  json_.begin_object().key("legs").begin_array();
  if (route.legs.empty()) total = write_leg({route, route.from, route.to, 0, route.stretches.size()});
  for (std::size_t i = 0; i < route.legs.size(); ++i) {
    total += write_leg({route, i == 0 ? route.from : route.legs[i - 1].to, route.legs[i].to,
                        i == 0 ? 0 : route.legs[i - 1].end, route.legs[i].end});
  }
  json_.end_array().member("weight_name", route.metric->name);
  write_measures(route, total);
  if (detail_.overview != Detail::Overview::none) write_overview();
  json_.end_object();
}

void RouteWriter::trace(const Leg& leg) {
  if (points_.empty()) points_.push_back(leg.from.point);
  const std::size_t start = points_.size() - 1;
  starts_.clear();
  for (std::size_t i = leg.first; i < leg.end; ++i) {
    starts_.push_back(points_.size() - 1);
    append_points(*leg.route.map, leg.route.stretches[i], points_);
    // A stretch cut in mid-road starts a rounding error away from the point before it.
    if (leg.route.stretches[i].from > 0 && points_.size() > starts_.back() + 2) {
      const auto next = points_.begin() + static_cast<std::ptrdiff_t>(starts_.back()) + 1;
      constexpr double kSameDegrees = 1e-7;
      if (std::abs(next->x - next[-1].x) + std::abs(next->y - next[-1].y) < kSameDegrees) points_.erase(next);
    }
  }
  // Clients look a waypoint up in the line by equality.
  if (points_.size() == start + 1) points_.emplace_back();
  points_.back() = leg.to.point;
  starts_.push_back(points_.size() - 1);
  leg_ends_.push_back(points_.size() - 1);
}

Measures RouteWriter::write_leg(const Leg& leg) {
  if (detail_.steps || detail_.overview != Detail::Overview::none || !detail_.annotations.empty()) trace(leg);
  const Measures measures = converter_.measure(leg.route, leg.first, leg.end);
  json_.begin_object();
  if (detail_.steps) {
    write_steps(leg);
  } else {
    json_.key("steps").raw(R"([],"summary":"")");
  }
  if (!detail_.annotations.empty()) write_annotation(leg);
  write_measures(leg.route, measures);
  json_.end_object();
  return measures;
}

void RouteWriter::write_steps(const Leg& leg) {
  const RoadMap& map = *leg.route.map;
  auto steps =
      guidance::directions(map, std::span(leg.route.stretches).subspan(leg.first, leg.end - leg.first));
  if (steps.empty()) {
    const std::string_view name = name_at(map, leg.from);
    steps = {{.road = {name}}, {.maneuver = Maneuver::arrive, .road = {name}}};
  }
  std::vector<std::pair<double, const Step*>> lengths;
  lengths.reserve(steps.size());
  json_.key("steps").begin_array();
  for (const Step& step : steps) {
    const auto line =
        std::span(points_).subspan(starts_[step.first], starts_[step.end] - starts_[step.first] + 1);
    const std::array standing{line.front(), line.front()};
    write_step(step, line.size() > 1 ? std::span<const geo::Point>(line) : standing);
    const Measures measures = converter_.measure(leg.route, leg.first + step.first, leg.first + step.end);
    write_measures(leg.route, measures);
    json_.end_object();
    lengths.emplace_back(measures.metres, &step);
  }
  json_.end_array().member("summary", summary_of(std::move(lengths)));
}

// Leaves the step's object open.
void RouteWriter::write_step(const Step& step, std::span<const geo::Point> line) {
  json_.begin_object();
  write_geometry(line);
  json_.key("maneuver").begin_object().member("type", name_of(step.maneuver));
  json_.member_unless_empty("modifier", name_of(step.modifier));
  if (step.exit > 0) json_.member("exit", step.exit);
  json_.member("bearing_before", step.bearing_before).member("bearing_after", step.bearing_after);
  write_location(json_.key("location"), line.front()).end_object();
  json_.key("mode").raw(step.mode == Mode::road    ? mode_
                        : step.mode == Mode::ferry ? R"("ferry")"
                                                   : R"("train")");
  json_.key("driving_side").raw(step.left_hand ? R"("left")" : R"("right")");
  json_.member("name", step.road.name).member_unless_empty("ref", step.road.ref);
  json_.member_unless_empty("exits", step.exit_number);
  if (!step.destinations.empty() || !step.destination_refs.empty())
    json_.member_unless_empty("destinations", signed_for(step));
  write_intersection(step, line.front());
}

// The maneuver's own, with the roads that the route takes. Bearings point away from it, in rising order.
void RouteWriter::write_intersection(const Step& step, geo::Point location) {
  const int in = (step.bearing_before + 180) % 360;
  const int out = step.bearing_after;
  json_.key("intersections").begin_array().begin_object().key("bearings").begin_array();
  if (step.maneuver == Maneuver::depart) {
    json_.value(out).end_array().raw(R"("entry":[true],"out":0)");
  } else if (step.maneuver == Maneuver::arrive) {
    json_.value(in).end_array().raw(R"("entry":[true],"in":0)");
  } else {
    json_.value(std::min(in, out)).value(std::max(in, out)).end_array();
    json_.raw(in < out ? R"("entry":[false,true],"in":0,"out":1)" : R"("entry":[true,false],"in":1,"out":0)");
  }
  output::write_lanes(json_, step);
  write_location(json_.key("location"), location).end_object().end_array();
}

// A value for each segment of the line. A road's measures are shared among its segments by their length.
void RouteWriter::write_annotation(const Leg& leg) {
  struct Segment {
    double metres = 0, seconds = 0, weight = 0;
  };
  const std::size_t start = leg_ends_.size() > 1 ? leg_ends_.end()[-2] : 0;
  std::vector<Segment> segments(leg_ends_.back() - start);
  for (std::size_t i = 0; i + 1 < starts_.size(); ++i) {
    const Measures whole = converter_.measure(leg.route, leg.first + i, leg.first + i + 1);
    const std::size_t first = std::min(starts_[i], leg_ends_.back() - 1);
    const auto line = std::span(points_).subspan(first, std::max(starts_[i + 1], first + 1) - first + 1);
    const double length = geo::length(geo::Surface::earth, line);
    for (std::size_t k = 0; k + 1 < line.size(); ++k) {
      const double share = length > 0 ? geo::distance(geo::Surface::earth, line[k], line[k + 1]) / length : 1;
      Segment& segment = segments[first - start + k];
      segment.metres += share * whole.metres;
      segment.seconds += share * whole.seconds;
      segment.weight += share * leg.route.metric->value(whole.weight);
    }
  }
  json_.key("annotation").begin_object();
  for (const std::string_view name : detail_.annotations) {
    json_.key(name).begin_array();
    for (const auto& [metres, seconds, weight] : segments) {
      const double speed = seconds > 0 ? metres / seconds : 0;
      write_rounded<1000>(json_, name == "distance"   ? metres
                                 : name == "duration" ? seconds
                                 : name == "speed"    ? speed
                                                      : weight);
    }
    json_.end_array();
  }
  json_.end_object();
}

void RouteWriter::write_measures(const Route& route, const Measures& measures) {
  json_.member("weight", *route.metric, measures.weight);
  write_tenths(json_.key("duration"), measures.seconds);
  write_tenths(json_.key("distance"), measures.metres);
}

void RouteWriter::write_geometry(std::span<const geo::Point> line) {
  json_.key("geometry");
  if (detail_.polyline_scale > 0) {
    json_.raw("\"");
    append_polyline(out_, line, detail_.polyline_scale);
    out_ += '"';
    return;
  }
  json_.begin_object().member("type", "LineString").key("coordinates").begin_array();
  for (const geo::Point point : line) write_location(json_, point);
  json_.end_array().end_object();
}

void RouteWriter::write_overview() {
  if (detail_.overview == Detail::Overview::full) return write_geometry(points_);
  geo::Box box;
  for (const geo::Point point : points_) box.include(point);
  const double tolerance = std::max(box.high.x - box.low.x, box.high.y - box.low.y) / kOverviewPixels;
  std::vector<geo::Point> kept{points_.front()};
  std::size_t first = 0;
  for (const std::size_t last : leg_ends_) {
    const auto leg = geo::simplified(std::span(points_).subspan(first, last - first + 1), tolerance);
    kept.insert(kept.end(), leg.begin() + 1, leg.end());
    first = last;
  }
  write_geometry(kept);
}

}  // namespace roadstar::server::osrm
