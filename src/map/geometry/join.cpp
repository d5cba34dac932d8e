
#include <tuple>
#include <unordered_set>

#include "base/error.hpp"
#include "map/geometry/cut_roads.hpp"
#include "map/geometry/gaps.hpp"

namespace roadstar {
namespace {

std::vector<Gap> gaps_of(const Network& network, double widest) {
  Network outline{network.info, network.node_ids, network.points};
  outline.roads = network.roads;
  outline.shapes = network.shapes;
  outline.costs.push_back({"", "", std::vector<double>(network.roads.size())});
  const RoadMap map(std::move(outline));
  return find_gaps(SegmentTree(map), widest);
}

// Adds nodes in the middle of roads, with ids that no other node has.
class Junctions {
 public:
  explicit Junctions(Network& network) : network_(network) {
    for (std::size_t node = 0; node < network.node_count(); ++node) {
      if (network.node_ids[node].starts_with("join")) taken_.emplace(network.node_ids[node]);
    }
  }

  NodeId add(geo::Point point) {
    std::string id;
    while (id.empty() || taken_.contains(id)) id = fmt::format("join{}", ++count_);
    network_.node_ids.push_back(id);
    network_.points.push_back(point);
    return NodeId{static_cast<std::uint32_t>(network_.points.size() - 1)};
  }

 private:
  Network& network_;
  std::unordered_set<std::string> taken_;
  std::size_t count_ = 0;
};

// Puts a node at each gap's far side, and the new ones into the shapes. The gaps are in order along the
// roads.
std::vector<Cut> land(Network& network, std::span<const Gap> gaps, std::vector<NodeId>& landings) {
  std::vector<Cut> cuts;
  Junctions junctions(network);
  const Shapes<std::vector> old = std::exchange(network.shapes, {});
  std::vector<geo::Point> shape;
  for (std::uint32_t number = 0; number < network.roads.size(); ++number) {
    const RoadId id{number};
    const Road& road = network.roads[number];
    shape.clear();
    std::size_t copied = 0;
    for (; !gaps.empty() && gaps[0].road == id; gaps = gaps.subspan(1)) {
      const geo::Point point = gaps[0].point;
      while (copied < gaps[0].segment) shape.push_back(old[id][copied++]);
      if (point == network.points[index(road.from)]) {
        landings.push_back(road.from);
      } else if (point == network.points[index(road.to)]) {
        landings.push_back(road.to);
      } else if (!cuts.empty() && cuts.back().road == id && point == network.points.back()) {
        landings.push_back(cuts.back().node);
      } else {
        landings.push_back(junctions.add(point));
        cuts.push_back({id, static_cast<std::uint32_t>(shape.size()), landings.back()});
        shape.push_back(point);
      }
    }
    while (copied < old[id].size()) shape.push_back(old[id][copied++]);
    network.set_shape(id, shape);
  }
  return cuts;
}

double open_cost(const CostColumn& column, const Road& road, std::size_t number) {
  return road.open(false) || column.backward.empty() ? column.forward[number] : column.backward[number];
}

}  // namespace

std::size_t join_gaps(Network& network, double widest) {
  if (network.points.empty()) fail(OPTION("join") " needs positions, and this map has none");
  std::vector<Gap> gaps = gaps_of(network, widest);
  std::ranges::stable_sort(gaps, {},
                           [](const Gap& gap) { return std::tuple(gap.road, gap.segment, gap.fraction); });
  std::vector<NodeId> landings;
  const std::vector<Cut> cuts = land(network, gaps, landings);
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const std::size_t beside = index(gaps[i].road);
    const double length = length_of(network, gaps[i].road);
    for (CostColumn& column : network.costs) {
      const double share = length > 0 ? gaps[i].width / length : 0;
      const double cost = std::min(open_cost(column, network.roads[beside], beside) * share, kHighestCost);
      column.forward.push_back(column.measured ? cost : std::round(cost * 1e6) / 1e6);
      if (!column.backward.empty()) column.backward.push_back(column.forward.back());
    }
    network.add_road({gaps[i].node, landings[i]});
  }
  cut_roads(network, cuts);
  return gaps.size();
}

}  // namespace roadstar
