#include "map/gaps.hpp"

#include <set>

namespace roadstar {
namespace {

// Per node, the other end of its only road; none if it is no dead end.
std::vector<NodeId> dead_end_neighbours(const RoadMap& map) {
  std::vector<NodeId> neighbours(map.node_count(), NodeId::none);
  std::vector<bool> several(map.node_count());
  for (const RoadId id : map.roads()) {
    const Road& road = map.road(id);
    for (const auto& [node, other] : {std::pair(road.from, road.to), std::pair(road.to, road.from)}) {
      NodeId& neighbour = neighbours[index(node)];
      if ((neighbour != NodeId::none && neighbour != other) || node == other) several[index(node)] = true;
      neighbour = other;
    }
  }
  for (std::size_t node = 0; node < neighbours.size(); ++node) {
    if (several[node]) neighbours[node] = NodeId::none;
  }
  return neighbours;
}

}  // namespace

std::optional<Gap> nearest_gap(const RoadMap& map, const geo::BoxTree& roads, NodeId node, double widest,
                               const std::function<bool(RoadId)>& wanted) {
  if (!map.point(node).known()) return std::nullopt;
  const geo::LocalFrame frame(map.surface(), map.point(node));
  std::optional<Gap> best;
  roads.around(frame, [&](std::uint32_t item) {
    const RoadId road{item};
    if (!wanted(road)) return widest;
    std::uint32_t segment = 0;
    map.for_each_segment(road, [&](geo::Point a, geo::Point b) {
      const auto foot = frame.foot(a, b);
      const double width = std::sqrt(foot.squared_distance);
      if (width < widest || (width == widest && (!best || road < best->road))) {
        widest = width;
        best = {node, road, segment, foot.fraction, geo::between(map.surface(), a, b, foot.fraction), width};
      }
      ++segment;
    });
    return widest;
  });
  return best;
}

std::vector<Gap> find_gaps(const RoadMap& map, double widest) {
  std::vector<Gap> gaps;
  const std::vector<NodeId> neighbours = dead_end_neighbours(map);
  for (const NodeId node : map.nodes()) {
    const NodeId neighbour = neighbours[index(node)];
    std::set<std::uint32_t> joined{map.parts()[node]};
    const auto apart = [&](RoadId road) { return !joined.contains(map.part_of(road)); };
    const auto not_adjoining = [&](RoadId road) {
      return map.road(road).from != neighbour && map.road(road).to != neighbour;
    };
    std::optional<Gap> gap = neighbour != NodeId::none
                                 ? nearest_gap(map, map.road_tree(), node, widest, not_adjoining)
                                 : std::nullopt;
    if (!gap && neighbour == NodeId::none && map.parts().count > 1)
      gap = nearest_gap(map, map.road_tree(), node, widest, apart);
    for (; gap; gap = nearest_gap(map, map.road_tree(), node, widest, apart)) {
      gaps.push_back(*gap);
      joined.insert(map.part_of(gap->road));
    }
  }
  std::ranges::stable_sort(gaps, {}, &Gap::width);
  // Two ends that face each other are one gap.
  std::set<std::pair<NodeId, NodeId>> facing;
  std::erase_if(gaps, [&](const Gap& gap) {
    const Road& road = map.road(gap.road);
    const NodeId end = gap.point == map.point(road.from) ? road.from
                       : gap.point == map.point(road.to) ? road.to
                                                         : NodeId::none;
    return end != NodeId::none && !facing.insert(std::minmax(gap.node, end)).second;
  });
  return gaps;
}

double join_for(double width) {
  const double step = std::pow(10, std::floor(std::log10(std::max(width, 0.01))) - 1);
  return std::max((std::floor(width / step) + 1) * step, 0.01);
}

}  // namespace roadstar
