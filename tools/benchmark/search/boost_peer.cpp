#include "boost_peer.hpp"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <cmath>

namespace roadstar::benchmark {
namespace {

using Cost = std::int64_t;
using Node = std::uint32_t;
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Cost,
                                                 boost::no_property, Node, Node>;

struct Arrived {};

template <class Visitor>
struct StopAt : Visitor {
  explicit StopAt(Node node) : goal(node) {}
  void examine_vertex(Node node, const Graph& /*graph*/) const {
    if (node == goal) throw Arrived{};
  }
  Node goal;
};

double chord(const std::array<double, 3>& a, const std::array<double, 3>& b) {
  return std::sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) +
                   (a[2] - b[2]) * (a[2] - b[2]));
}

}  // namespace

struct BoostPeer::Data {
  Graph graph;
  std::vector<std::array<double, 3>> positions;
  double scale = HUGE_VAL;
  std::vector<Cost> costs, ranks;
  std::vector<Node> predecessors;
  std::vector<boost::default_color_type> colours;

  auto arguments() {
    return boost::weight_map(get(boost::edge_bundle, graph))
        .distance_map(costs.data())
        .predecessor_map(predecessors.data());
  }
};

BoostPeer::BoostPeer(const std::vector<std::array<double, 3>>& positions, const std::vector<Arc>& arcs)
    : data_(std::make_unique<Data>()) {
  std::vector<std::pair<Node, Node>> ends;
  std::vector<Cost> costs;
  for (const Arc& arc : arcs) {
    ends.emplace_back(arc.tail, arc.head);
    costs.push_back(arc.cost);
    const double line = chord(positions[arc.tail], positions[arc.head]);
    if (line > 0) data_->scale = std::min(data_->scale, static_cast<double>(arc.cost) / line * (1 - 1e-9));
  }
  data_->graph =
      Graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), costs.begin(), positions.size());
  data_->positions = positions;
  data_->costs.resize(positions.size());
  data_->ranks.resize(positions.size());
  data_->predecessors.resize(positions.size());
  data_->colours.resize(positions.size());
}

BoostPeer::~BoostPeer() = default;

Cost BoostPeer::dijkstra(Node from, Node to) try {
  boost::dijkstra_shortest_paths_no_color_map(
      data_->graph, from, data_->arguments().visitor(StopAt<boost::default_dijkstra_visitor>(to)));
  return -1;
} catch (const Arrived&) {
  return data_->costs[to];
}

Cost BoostPeer::astar(Node from, Node to) try {
  const auto line = [positions = data_->positions.data(), goal = data_->positions[to], scale = data_->scale](
                        Node node) { return static_cast<Cost>(scale * chord(positions[node], goal)); };
  boost::astar_search(data_->graph, from, line,
                      data_->arguments()
                          .rank_map(data_->ranks.data())
                          .color_map(data_->colours.data())
                          .visitor(StopAt<boost::default_astar_visitor>(to)));
  return -1;
} catch (const Arrived&) {
  return data_->costs[to];
}

}  // namespace roadstar::benchmark
