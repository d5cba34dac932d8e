#include "guidance/directions.hpp"
#include "output/routes/route_output.hpp"
#include "output/traces/trace_output.hpp"

namespace roadstar::output {
namespace {

void write_path(JsonWriter& json, const Route& route) {
  const RoadMap& map = *route.map;
  json.key("path").begin_array();
  for (const Waypoint& point : waypoints(route)) {
    json.begin_object().member("id", point.id).member_unless_empty("name", point.name);
    json.position(map.surface(), point.point).member("cost", *route.metric, point.cost).end_object();
  }
  json.end_array().key("roads").begin_array();
  for (std::size_t i = 0; i < route.stretches.size(); ++i) {
    const RoadId road = route.stretches[i].directed_road.road();
    json.begin_object().member_unless_empty("id", map.id(road)).member_unless_empty("name", map.name(road));
    json.member_unless_empty("ref", map.ref(road))
        .member("cost", *route.metric, route.measure(*route.metric, i, i + 1));
    if (map.road(road).has(Road::kFerry)) json.member("ferry", true);
    json.end_object();
  }
  json.end_array();
}

void write_costs(JsonWriter& json, const Route& route, std::size_t first, std::size_t end) {
  json.member("cost", *route.metric, route.measure(*route.metric, first, end));
  for (const auto& [key, measure] : route.map->reported_measures())
    json.member(key, measure, route.measure(*measure.metric, first, end));
}

void write_legs(JsonWriter& json, const Route& route) {
  json.key("legs").begin_array();
  const Location* from = &route.from;
  std::size_t first = 0;
  for (const Route::Leg& leg : route.legs) {
    json.begin_object().member("from", from->name).member("to", leg.to.name);
    write_costs(json, route, std::exchange(first, leg.end), leg.end);
    json.end_object();
    from = &leg.to;
  }
  json.end_array();
}

void write_signs(JsonWriter& json, const guidance::Step& step) {
  json.member_unless_empty("exit_number", step.exit_number)
      .member_unless_empty("destinations", signed_for(step));
  write_lanes(json, step);
  if (step.timed_rules.empty()) return;
  json.key("timed_rules").begin_array();
  for (const std::string_view rule : step.timed_rules) json.value(rule);
  json.end_array();
}

void write_steps(JsonWriter& json, const Route& route) {
  json.key("steps").begin_array();
  for (const auto& [first, end] : leg_ranges(route)) {
    for (const auto& step :
         guidance::directions(*route.map, std::span(route.stretches).subspan(first, end - first))) {
      json.begin_object().member("instruction", instruction(step)).member("type", name_of(step.maneuver));
      json.member_unless_empty("modifier", name_of(step.modifier)).member("name", step.road.name);
      write_signs(json.member_unless_empty("ref", step.road.ref), step);
      if (step.exit > 0) json.member("exit", step.exit);
      write_costs(json, route, first + step.first, first + step.end);
      json.end_object();
    }
  }
  json.end_array();
}

void write_end(JsonWriter& json, std::string_view key, const Route& route, const Location& end) {
  json.key(key).begin_object().member("name", end.name).position(route.map->surface(), end.point);
  if (end.snapped) json.member("snap_distance", std::round(end.moved * 1000) / 1000);
  json.end_object();
}

}  // namespace

void write_lanes(JsonWriter& json, const guidance::Step& step) {
  if (step.lanes.empty()) return;
  json.key("lanes").begin_array();
  for (const guidance::Lane& lane : step.lanes) {
    json.begin_object().key("indications").begin_array();
    for (const auto arrow : lane.arrows)
      json.value(arrow == guidance::Modifier::none ? "none" : name_of(arrow));
    json.end_array().member("valid", lane.valid).end_object();
  }
  json.end_array();
}

void write_summary_members(JsonWriter& json, const Route& route) {
  json.member("found", route.found());
  if (!route.found()) json.member("reason", route.reason);
  json.member("algorithm", name_of(route.algorithm)).member("heuristic", name_of(route.heuristic));
  json.member("optimal", route.optimal());
  if (route.found()) write_costs(json, route, 0, route.stretches.size());
  if (route.found() && route.guarantee > 1.0) json.member("bound", *route.guarantee);
  if (!route.found() && route.bound > 0) json.member("lower_bound", *route.metric, route.bound);
  json.member("unit", route.metric->unit)
      .member("expanded", route.expanded)
      .member("generated", route.generated);
}

void write_route_members(JsonWriter& json, const Route& route) {
  write_summary_members(json, route);
  write_end(json, "start", route, route.from);
  write_end(json, "end", route, route.to);
  if (route.found() || !route.stretches.empty()) write_path(json, route);
  if (!route.legs.empty()) write_legs(json, route);
  if (route.found() && route.map->is(MapKind::streets)) write_steps(json, route);
  if (route.sought_alternatives) {
    json.key("alternatives").begin_array();
    for (const Route& other : route.alternatives) {
      write_route_members(json.begin_object(), other);
      json.end_object();
    }
    json.end_array();
  }
  if (route.trace) write_trace_members(json, named_trace(route));
  json.member_unless_empty("note", route.map->info().note)
      .member_unless_empty("credit", route.map->info().credit);
}

}  // namespace roadstar::output
