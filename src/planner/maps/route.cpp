#include "roadstar/results.hpp"
#include "weights/weights.hpp"

namespace roadstar {
namespace {

Waypoint at_node(const RoadMap& map, NodeId node, Cost cost) {
  return {node, map.id(node), map.name(node), map.point(node), cost, false};
}

Waypoint at_stop(const RoadMap& map, const Location& stop, Cost cost) {
  const std::string_view id = stop.at_node() ? map.id(stop.node) : stop.name;
  const bool junction = stop.at_node() && stop.name == id && map.name(stop.node).empty();
  return {stop.node, id, junction ? std::string_view() : stop.name, stop.point, cost, true};
}

}  // namespace

void Route::follow(const Weights& weights, std::vector<Stretch> way) {
  stretches = std::move(way);
  totals.resize(stretches.size());
  cost = 0;
  for (std::size_t i = 0; i < stretches.size(); ++i) totals[i] = cost += weights.cost(stretches[i]);
}

Cost Route::measure(const Metric& other, std::size_t first, std::size_t end) const {
  if (first == end) return 0;
  if (&other == metric) return totals[end - 1] - (first == 0 ? 0 : totals[first - 1]);
  Cost total = 0;
  for (std::size_t i = first; i < end; ++i) total += map->cost(other, stretches[i]);
  return total;
}

Cost Route::measure(const Metric& other) const {
  if (&other == metric) return cost;
  return &other == companion.first ? companion.second : measure(other, 0, stretches.size());
}

std::vector<geo::Point> Route::line(std::size_t first, std::size_t end) const {
  std::vector<geo::Point> points;
  for (std::size_t i = first; i < end; ++i) append_points(*map, stretches[i], points);
  if (stretches.empty() && from.point.known()) points.push_back(from.point);
  return points;
}

std::vector<Waypoint> waypoints(const Route& route) {
  const RoadMap& map = *route.map;
  std::vector<Waypoint> all;
  all.reserve(route.stretches.size() + 1);
  all.push_back(at_stop(map, route.from, 0));
  for (std::size_t i = 0; i < route.stretches.size(); ++i) {
    all.push_back(at_node(map, map.head(route.stretches[i].directed_road), route.totals[i]));
  }
  for (const Route::Leg& leg : route.legs) {
    if (leg.end > 0) all[leg.end] = at_stop(map, leg.to, all[leg.end].cost);
  }
  if (route.found() && all.size() > 1) all.back() = at_stop(map, route.to, route.cost);
  return all;
}

}  // namespace roadstar
