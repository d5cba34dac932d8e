#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"
#include "check/kinds.hpp"

namespace roadstar::checks {
namespace {

std::vector<std::uint32_t> roads_per_part(const RoadMap& map) {
  std::vector<std::uint32_t> counts(map.components().count);
  for (const RoadId road : map.roads()) ++counts[map.component_of(road)];
  return counts;
}

// Per part, a state of its largest group of states that can all reach each other.
std::vector<StateId> cores(const RoadMap& map) {
  const std::vector<std::uint32_t> groups = strong_components(map.graph());
  std::vector<std::uint32_t> sizes(groups.size() + 1);
  for (const std::uint32_t group : groups) ++sizes[group];
  std::vector<StateId> best(map.components().count, kNoState);
  for (const NodeId node : map.nodes()) {
    StateId& core = best[map.components()[node]];
    for (auto [state, end] = map.topology().states_of(node); state < end; ++state) {
      if (core == kNone || sizes[groups[state]] > sizes[groups[core]]) core = state;
    }
  }
  return best;
}

std::vector<bool> reached_from(const Graph& graph, std::vector<StateId> waiting) {
  std::vector<bool> reached(graph.state_count());
  for (const StateId state : waiting) reached[state] = true;
  while (!waiting.empty()) {
    const StateId state = waiting.back();
    waiting.pop_back();
    for (const ArcId arc : graph.arcs(state)) {
      if (!reached[graph.heads[arc]]) waiting.push_back(graph.heads[arc]);
      reached[graph.heads[arc]] = true;
    }
  }
  return reached;
}

// The direction of a road in which its lower node comes first.
DirectedRoad upwards(const RoadMap& map, RoadId road) {
  return DirectedRoad::of(road, map.road(road).from > map.road(road).to);
}

// Orders roads so that those with the same ends and shape come together.
std::partial_ordering compare_lines(const RoadMap& map, RoadId first, RoadId second) {
  const DirectedRoad a = upwards(map, first);
  const DirectedRoad b = upwards(map, second);
  const auto outline = [&](DirectedRoad p) {
    return std::tuple(map.tail(p), map.head(p), map.shape(p.road()).size());
  };
  std::partial_ordering order = outline(a) <=> outline(b);
  const auto point = [&](DirectedRoad p, std::size_t i) {
    const auto shape = map.shape(p.road());
    const geo::Point at = shape[p.backward() ? shape.size() - 1 - i : i];
    return std::pair(at.x, at.y);
  };
  for (std::size_t i = 0; order == 0 && i < map.shape(first).size(); ++i) order = point(a, i) <=> point(b, i);
  return order;
}

}  // namespace

Finding separate_parts(const RoadMap& map) {
  Finding finding{"separate_parts", "Separate parts, which no road joins",
                  "Add the missing roads, or close small gaps with " OPTION("join") ".", true};
  const std::vector<std::uint32_t> roads = roads_per_part(map);
  std::vector<std::uint32_t> sizes(roads.size());
  std::vector<NodeId> samples(roads.size(), NodeId::none);
  for (const NodeId node : map.nodes()) {
    NodeId& sample = samples[map.components()[node]];
    ++sizes[map.components()[node]];
    if (sample == NodeId::none || (map.name(sample).empty() && !map.name(node).empty())) sample = node;
  }
  std::vector<std::uint32_t> parts(roads.size());
  std::iota(parts.begin(), parts.end(), 0);
  std::erase_if(parts, [&](std::uint32_t part) { return roads[part] == 0; });
  if (parts.size() < 2) return finding;
  std::ranges::stable_sort(parts, std::greater(), [&](std::uint32_t part) { return sizes[part]; });
  for (const std::uint32_t part : parts) {
    finding.add(map.point(samples[part]), [&] {
      return fmt::format("{} with {} of the nodes and {} of the roads, around {}",
                         part == parts[0] ? "the largest," : "one", sizes[part], roads[part],
                         quote(map.label(samples[part])));
    });
  }
  return finding;
}

Finding towns_without_roads(const RoadMap& map) {
  Finding finding{"without_roads", "Towns and nodes without a road",
                  "Add their roads, or check how the roads spell them."};
  const std::vector<std::uint32_t> roads = roads_per_part(map);
  for (const NodeId node : map.nodes()) {
    if (roads[map.components()[node]] > 0) continue;
    finding.add(map.point(node), [&] { return quote(map.label(node)); });
    finding.error |= map.road_count() > 0 && !map.name(node).empty();
  }
  return finding;
}

Finding one_way_traps(const RoadMap& map) {
  Finding finding{"one_way_traps", "One-way traps",
                  "Check the directions of the roads there, or try " OPTION("undirected") ".", true};
  const std::vector<StateId> centres = cores(map);
  const std::vector<bool> entered = reached_from(map.graph(), centres);
  const std::vector<bool> left = reached_from(map.reverse_graph().graph, centres);
  for (const NodeId node : map.nodes()) {
    const auto [first, end] = map.topology().states_of(node);
    const bool can_enter =
        std::find(entered.begin() + first, entered.begin() + end, true) != entered.begin() + end;
    if (can_enter && left[first]) continue;
    finding.add(map.point(node), [&, can_leave = left[first]] {
      return fmt::format("{} has no way {} the rest of its part", quote(map.label(node)),
                         can_enter   ? "back to"
                         : can_leave ? "in from"
                                     : "to or from");
    });
  }
  return finding;
}

Finding duplicate_roads(const RoadMap& map, const Metric& metric) {
  Finding finding{"duplicate_roads", "Duplicate roads",
                  "Routes take the cheapest; remove the others unless they are real."};
  std::vector<RoadId> roads(map.road_count());
  for (const RoadId road : map.roads()) roads[index(road)] = road;
  std::ranges::stable_sort(roads, [&](RoadId a, RoadId b) { return compare_lines(map, a, b) < 0; });
  std::array<std::optional<DirectedRoad>, 2> firsts;  // of this line, upwards and downwards
  for (std::size_t i = 0; i < roads.size(); ++i) {
    if (i > 0 && compare_lines(map, roads[i - 1], roads[i]) != 0) firsts = {};
    bool reported = false;
    for (const bool down : {false, true}) {
      const DirectedRoad directed_road = down ? upwards(map, roads[i]).reversed() : upwards(map, roads[i]);
      std::optional<DirectedRoad>& first = firsts[down ? 1 : 0];
      if (!map.road(roads[i]).open(directed_road.backward())) continue;
      if (first && !std::exchange(reported, true)) {
        finding.add(middle_of(map, roads[i]), [&] {
          return fmt::format("{}, at {}, repeats one at {}", road_text(map, roads[i]),
                             metric.text_with_unit(RoadMap::costs(metric).cost(directed_road)),
                             metric.text_with_unit(RoadMap::costs(metric).cost(*first)));
        });
      }
      if (!first) first = directed_road;
    }
  }
  return finding;
}

}  // namespace roadstar::checks
