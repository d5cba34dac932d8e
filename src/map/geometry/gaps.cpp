#include "map/geometry/gaps.hpp"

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

// Keeps the narrowest gap between a node and the segments that it is shown.
class Narrowest {
 public:
  Narrowest(const RoadMap& map, NodeId node, double widest)
      : surface_(map.surface()), frame_(surface_, map.point(node)), node_(node), widest_(widest) {}

  void offer(const RoadSegment& segment) {
    const auto& [road, number, a, b] = segment;
    const auto foot = frame_.foot(a, b);
    const double width = std::sqrt(foot.squared_distance);
    if (width > widest_ ||
        (gap_ && std::tuple(width, road, number) >= std::tuple(gap_->width, gap_->road, gap_->segment)))
      return;
    widest_ = width;
    gap_ = {node_, road, number, foot.fraction, geo::between(surface_, a, b, foot.fraction), width};
  }

  [[nodiscard]] const geo::LocalFrame& frame() const { return frame_; }
  [[nodiscard]] double widest() const { return widest_; }
  [[nodiscard]] const std::optional<Gap>& gap() const { return gap_; }

 private:
  geo::Surface surface_;
  geo::LocalFrame frame_;
  NodeId node_;
  double widest_;
  std::optional<Gap> gap_;
};

// To the nearest road that has no end and no part which `unwanted` is true of.
template <class Unwanted>
std::optional<Gap> gap_beside(const SegmentTree& segments, NodeId node, double widest,
                              const Unwanted& unwanted) {
  const RoadMap& map = segments.map();
  Narrowest narrowest(map, node, widest);
  const auto visit = [&](const RoadSegment& segment) {
    const Road& road = map.road(segment.road);
    if (!unwanted({road.from, map.component_of(segment.road)}) && !unwanted({road.to}))
      narrowest.offer(segment);
    return narrowest.widest();
  };
  segments.around(map.point(node), widest, std::cref(unwanted), std::cref(visit));
  return narrowest.gap();
}

}  // namespace

std::optional<Gap> nearest_gap(const RoadMap& map, const geo::BoxTree& roads, NodeId node, double widest) {
  if (!map.point(node).known()) return std::nullopt;
  Narrowest narrowest(map, node, widest);
  roads.around(narrowest.frame(), [&](std::uint32_t road) {
    std::uint32_t number = 0;
    map.for_each_segment(
        RoadId{road}, [&](geo::Point a, geo::Point b) { narrowest.offer({RoadId{road}, number++, a, b}); });
    return narrowest.widest();
  });
  return narrowest.gap();
}

std::vector<Gap> find_gaps(const SegmentTree& segments, double widest) {
  const RoadMap& map = segments.map();
  std::vector<Gap> gaps;
  const std::vector<NodeId> neighbours = dead_end_neighbours(map);
  std::vector<NodeId> joined_by(map.components().count, NodeId::none);  // per part, the last node to reach it
  for (const NodeId node : map.nodes()) {
    const NodeId neighbour = neighbours[index(node)];
    if (!map.point(node).known() || (neighbour == NodeId::none && map.components().count == 1)) continue;
    joined_by[map.components()[node]] = node;
    const auto joined = [&](SegmentTree::Shared shared) {
      return shared.part != kNone && joined_by[shared.part] == node;
    };
    const auto adjoining = [&](SegmentTree::Shared shared) { return shared.hub == neighbour; };
    for (auto gap = neighbour != NodeId::none ? gap_beside(segments, node, widest, adjoining)
                                              : gap_beside(segments, node, widest, joined);
         gap; gap = gap_beside(segments, node, widest, joined)) {
      gaps.push_back(*gap);
      joined_by[map.component_of(gap->road)] = node;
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
