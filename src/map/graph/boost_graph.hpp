#pragma once

#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <utility>

#include "map/graph/graph.hpp"

// Graph models Boost's IncidenceGraph and VertexListGraph.
namespace roadstar {

struct Edge {
  std::uint32_t tail = 0;
  std::uint32_t arc = 0;
  bool operator==(const Edge& other) const { return arc == other.arc; }
};

class EdgeIterator : public boost::iterator_facade<EdgeIterator, Edge, boost::forward_traversal_tag, Edge> {
 public:
  EdgeIterator() = default;
  explicit EdgeIterator(Edge edge) : edge_(edge) {}

 private:
  friend class boost::iterator_core_access;
  [[nodiscard]] Edge dereference() const { return edge_; }
  [[nodiscard]] bool equal(const EdgeIterator& other) const { return edge_ == other.edge_; }
  void increment() { ++edge_.arc; }

  Edge edge_;
};

inline std::pair<EdgeIterator, EdgeIterator> out_edges(std::uint32_t state, const Graph& graph) {
  return {EdgeIterator({state, graph.first_arc[state]}), EdgeIterator({state, graph.first_arc[state + 1]})};
}
inline std::uint32_t out_degree(std::uint32_t state, const Graph& graph) {
  return graph.first_arc[state + 1] - graph.first_arc[state];
}
inline std::uint32_t source(Edge edge, const Graph& /*graph*/) { return edge.tail; }
inline std::uint32_t target(Edge edge, const Graph& graph) { return graph.heads[edge.arc]; }
inline std::uint32_t num_vertices(const Graph& graph) { return graph.state_count(); }
inline auto vertices(const Graph& graph) {
  return std::pair(boost::counting_iterator<std::uint32_t>(0),
                   boost::counting_iterator<std::uint32_t>(graph.state_count()));
}

}  // namespace roadstar

template <>
struct boost::graph_traits<roadstar::Graph> {
  struct traversal_category : incidence_graph_tag, vertex_list_graph_tag {};
  using directed_category = directed_tag;
  using edge_parallel_category = allow_parallel_edge_tag;
  using vertex_descriptor = std::uint32_t;
  using edge_descriptor = roadstar::Edge;
  using vertex_iterator = counting_iterator<std::uint32_t>;
  using out_edge_iterator = roadstar::EdgeIterator;
  using vertices_size_type = std::uint32_t;
  using edges_size_type = std::uint32_t;
  using degree_size_type = std::uint32_t;
  static vertex_descriptor null_vertex() { return roadstar::kNone; }
};
