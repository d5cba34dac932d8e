#include <bit>

#include "map/road_map.hpp"

namespace roadstar {
namespace {

template <class Range>
bool all_below(const Range& numbers, std::size_t limit) {
  std::uint32_t highest = 0;
  for (const auto number : numbers) highest = std::max(highest, static_cast<std::uint32_t>(number));
  return numbers.empty() || highest < limit;
}

bool within(double value, double low, double high) { return value >= low && value <= high; }

bool sound_topology(const RoadMap& map) {
  const Topology& topology = map.topology();
  const Graph& graph = topology.graph;
  const std::size_t states = topology.state_nodes.size();
  const auto is_directed_road = [&](DirectedRoad directed_road) {
    return index(directed_road.road()) < map.road_count();
  };
  return graph.first_arc.size() == states + 1 && std::ranges::is_sorted(graph.first_arc) &&
         graph.first_arc[states] == graph.heads.size() && all_below(graph.heads, states) &&
         topology.node_states.size() == map.node_count() && all_below(topology.node_states, states) &&
         all_below(topology.state_nodes, map.node_count()) &&
         topology.directed_roads.size() == graph.heads.size() &&
         std::ranges::all_of(topology.directed_roads, is_directed_road) &&
         all_below(topology.after_stops, states) &&
         std::ranges::all_of(topology.turn_seconds, [](float seconds) { return within(seconds, 0, 1e6); });
}

bool sound_positions(const geo::Positions& positions, std::size_t states) {
  const auto on_grid = [](geo::Positions::Vector v) {
    return std::max({v.x, v.y, v.z}) <= geo::Positions::kReach &&
           std::min({v.x, v.y, v.z}) >= -geo::Positions::kReach;
  };
  return positions.vectors.size() == states && within(positions.inverse_diameter, 0, 1) &&
         std::ranges::all_of(positions.vectors, on_grid);
}

bool sound_id_index(const StringIndex& ids, std::size_t nodes) {
  return std::has_single_bit(ids.slots.size()) && std::ranges::count(ids.slots, 0) > 0 &&
         std::ranges::all_of(ids.slots, [&](std::uint64_t slot) {
           return slot == 0 || static_cast<std::uint32_t>(slot) - 1 < nodes;
         });
}

}  // namespace

bool ArcCosts::sound(std::size_t count) const {
  if (wide.empty()) return narrow.size() == count;
  double total = 0;
  for (const Cost cost : wide) total += cost < 0 ? HUGE_VAL : static_cast<double>(cost);
  return wide.size() == count && total < static_cast<double>(kUnreachable) / 2;
}

bool RoadMap::sound() const {
  const std::size_t nodes = node_count();
  const auto is_road = [&](const Road& road) { return index(road.from) < nodes && index(road.to) < nodes; };
  const auto is_point = [&](geo::Point p) {
    return !p.known() || (surface() == geo::Surface::earth ? p.fits_earth() : std::isfinite(p.x + p.y));
  };
  const auto is_table = [&](const Estimates& table) {
    return index(table.goal) < nodes && all_below(table.nodes, nodes) &&
           table.values.size() == table.nodes.size() &&
           std::ranges::all_of(table.values, [](double value) { return value >= 0; });
  };
  const auto is_metric = [&](const RoadCosts& costs) {
    return within(costs.decimals, 0, kMostDecimals) && costs.typical >= 0 &&
           costs.forward.sound(road_count()) &&
           (costs.backward.empty() || costs.backward.sound(road_count()));
  };
  const auto if_stored = [](const auto& lazy, auto holds) {
    return lazy.peek() == nullptr || holds(*lazy.peek());
  };

  return surface() <= geo::Surface::earth && node_ids_.sound() && road_ids_.sound() && road_names_.sound() &&
         road_refs_.sound() && signposts_.texts.sound() && places_.sound(nodes) &&
         std::ranges::all_of(roads_, is_road) &&
         (points_.size() == nodes || (points_.empty() && !positioned_)) &&
         std::ranges::all_of(points_, is_point) &&
         (!positioned_ || std::ranges::all_of(points_, &geo::Point::known)) &&
         std::ranges::is_sorted(shapes_.ends) && all_below(shapes_.ends, shapes_.points.size() + 1) &&
         std::ranges::all_of(shapes_.points, is_point) && sound_topology(*this) &&
         std::ranges::all_of(metrics_, is_metric) && std::ranges::all_of(estimates_, is_table) &&
         if_stored(id_index_, [&](const StringIndex& ids) { return sound_id_index(ids, nodes); }) &&
         if_stored(positions_,
                   [&](const auto& all) { return sound_positions(all, graph().state_count()); }) &&
         if_stored(road_tree_, [&](const geo::BoxTree& tree) { return tree.sound(road_count()); }) &&
         if_stored(component_lengths_,
                   [&](const ComponentLengths& all) { return all.lengths.size() == road_count(); }) &&
         if_stored(components_, [&](const Components& all) {
           return all.numbers.size() == nodes && all.count <= nodes && all_below(all.numbers, all.count);
         });
}

}  // namespace roadstar
