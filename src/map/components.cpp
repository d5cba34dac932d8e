#include "map/components.hpp"

#include <boost/graph/strong_components.hpp>
#include <boost/pending/disjoint_sets.hpp>

#include "map/graph/boost_graph.hpp"
#include "map/road_map.hpp"

namespace roadstar {

constexpr boost::typed_identity_property_map<std::uint32_t> kIdentity;

Components Components::of(const RoadMap& map) {
  std::vector<std::uint8_t> ranks(map.node_count());
  std::vector<std::uint32_t> parents(map.node_count());
  boost::disjoint_sets sets(boost::make_iterator_property_map(ranks.begin(), kIdentity),
                            boost::make_iterator_property_map(parents.begin(), kIdentity));
  for (std::uint32_t node = 0; node < map.node_count(); ++node) sets.make_set(node);
  for (const RoadId id : map.roads()) {
    const Road& road = map.road(id);
    if (road.has(Road::kTwoWay)) sets.union_set(index(road.from), index(road.to));
  }
  std::vector<std::uint32_t> numbers(map.node_count(), kNone);
  std::uint32_t count = 0;
  for (std::uint32_t node = 0; node < map.node_count(); ++node) {
    std::uint32_t& number = numbers[sets.find_set(node)];
    if (number == kNone) number = count++;
    numbers[node] = number;
  }
  return {std::move(numbers), count};
}

std::vector<std::uint32_t> strong_components(const Graph& graph) {
  std::vector<std::uint32_t> components(graph.state_count());
  boost::strong_components(graph, boost::make_iterator_property_map(components.begin(), kIdentity),
                           boost::vertex_index_map(kIdentity));
  return components;
}

ComponentLengths ComponentLengths::of(const RoadMap& map) {
  const Graph& graph = map.graph();
  const auto components = strong_components(graph);
  const auto for_each_inner_arc = [&](auto visit) {
    for (StateId state{}; state < graph.state_count(); ++state) {
      for (const ArcId arc : graph.arcs(state)) {
        if (components[graph.heads[arc]] == components[state])
          visit(components[state], map.topology().directed_roads[arc].road());
      }
    }
  };

  // Only the order of the parts matters, so raw coordinates measure a road well enough.
  std::vector<float> lengths(map.road_count());
  for (const RoadId id : map.roads()) {
    map.for_each_segment(id, [&](geo::Point a, geo::Point b) {
      const double step = std::abs(geo::eastward(map.surface(), a.x, b.x)) + std::abs(b.y - a.y);
      lengths[index(id)] += std::isnan(step) ? 0 : static_cast<float>(step);
    });
  }
  std::vector<double> totals(graph.state_count());
  for_each_inner_arc(
      [&](std::uint32_t component, RoadId road) { totals[component] += lengths[index(road)]; });
  std::ranges::fill(lengths, 0);
  for_each_inner_arc([&](std::uint32_t component, RoadId road) {
    lengths[index(road)] = std::max(lengths[index(road)], static_cast<float>(totals[component]));
  });
  const float greatest = lengths.empty() ? 0 : std::ranges::max(lengths);
  return {std::move(lengths), greatest};
}

}  // namespace roadstar
