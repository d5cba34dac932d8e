#include "map/graph/topology.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/filter_iterator.hpp>
#include <boost/iterator/transform_iterator.hpp>

#include "geo/hilbert.hpp"

namespace roadstar {
namespace {

// Makes a Boost graph of the items below `count` that `wanted` keeps, and copies it out flat. Each arc
// carries label_of(item).
template <class Wanted, class EndsOf, class LabelOf>
auto sort_into_graph(std::size_t states, std::size_t count, Wanted wanted, EndsOf ends_of, LabelOf label_of) {
  using Label = decltype(label_of(0));
  using Csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Label,
                                                 boost::no_property, std::uint32_t, std::uint32_t>;
  const boost::counting_iterator<std::uint32_t> zero(0);
  const auto end = zero + count;
  const auto first = boost::make_filter_iterator(std::cref(wanted), zero, end);
  const auto last = boost::make_filter_iterator(std::cref(wanted), end, end);
  const Csr csr(
      boost::edges_are_unsorted_multi_pass, boost::make_transform_iterator(first, std::cref(ends_of)),
      boost::make_transform_iterator(last, std::cref(ends_of)),
      boost::make_transform_iterator(first, std::cref(label_of)), static_cast<std::uint32_t>(states));
  std::vector<ArcId> first_arc(states + 1);
  std::vector<StateId> heads(boost::num_edges(csr));
  std::vector<Label> labels(heads.size());
  ArcId arc{};
  for (std::uint32_t state = 0; state < states; first_arc[++state] = arc) {
    for (auto [edge, edges_end] = boost::out_edges(state, csr); edge != edges_end; ++edge, ++arc) {
      heads[arc] = StateId{boost::target(*edge, csr)};
      labels[arc] = csr[*edge];
    }
  }
  return std::pair(Graph{std::move(first_arc), std::move(heads)}, Array<Label>(std::move(labels)));
}

constexpr auto kEvery = [](std::uint32_t /*item*/) { return true; };

// The new number of each of the network's states: nodes along the curve, each with its states together.
std::vector<StateId> number_states(const Network& network, std::span<const NodeId> extra_states) {
  const std::size_t nodes = network.node_count();
  std::vector<StateId> numbers(nodes + extra_states.size());
  std::vector<std::uint32_t> next(nodes, 1);
  for (const NodeId node : extra_states) ++next[index(node)];
  std::uint32_t count = 0;
  for (const std::uint32_t node : geo::hilbert_order(
           nodes, [&](std::size_t i) { return network.points.empty() ? geo::Point{} : network.points[i]; })) {
    numbers[node] = StateId{count};
    count += std::exchange(next[node], count + 1);
  }
  for (std::size_t i = 0; i < extra_states.size(); ++i)
    numbers[nodes + i] = StateId{next[index(extra_states[i])]++};
  return numbers;
}

void join_by_roads(Topology& topology, std::span<const Road> roads, std::span<const StateId> numbers) {
  std::tie(topology.graph, topology.directed_roads) = sort_into_graph(
      numbers.size(), 2 * roads.size(),
      [&](std::uint32_t code) {
        return roads[index(DirectedRoad{code}.road())].open(DirectedRoad{code}.backward());
      },
      [&](std::uint32_t code) {
        const Road& road = roads[index(DirectedRoad{code}.road())];
        const std::pair ends(numbers[index(road.from)], numbers[index(road.to)]);
        return DirectedRoad{code}.backward() ? std::pair(ends.second, ends.first) : ends;
      },
      [](std::uint32_t code) { return DirectedRoad{code}; });
}

void join_by_turns(Topology& topology, std::span<const StateGraph::Arc> arcs,
                   std::span<const StateId> numbers) {
  const auto [graph, sources] = sort_into_graph(
      numbers.size(), arcs.size(), kEvery,
      [&](std::uint32_t i) { return std::pair(numbers[arcs[i].from], numbers[arcs[i].to]); },
      [](std::uint32_t i) { return i; });
  std::vector<DirectedRoad> directed_roads(arcs.size());
  std::vector<float> turn_seconds(arcs.size());
  for (std::size_t arc = 0; arc < arcs.size(); ++arc) {
    directed_roads[arc] = arcs[sources[arc]].directed_road;
    turn_seconds[arc] = arcs[sources[arc]].turn_seconds;
  }
  topology.graph = graph;
  topology.directed_roads = std::move(directed_roads);
  topology.turn_seconds = std::move(turn_seconds);
}

std::vector<StateId> renumbered(std::span<const StateId> links, std::span<const StateId> numbers) {
  std::vector<StateId> result(links.size());
  for (std::size_t i = 0; i < links.size(); ++i) result[numbers[i]] = numbers[links[i]];
  return result;
}

}  // namespace

Topology Topology::of(const Network& network) {
  const std::size_t nodes = network.node_count();
  const auto extra_states =
      network.states ? std::span(network.states->extra_states) : std::span<const NodeId>();
  std::vector<StateId> numbers = number_states(network, extra_states);

  Topology topology;
  if (network.states) {
    join_by_turns(topology, network.states->arcs, numbers);
    topology.after_stops = renumbered(network.states->after_stops, numbers);
  } else {
    join_by_roads(topology, network.roads, numbers);
  }
  std::vector<NodeId> state_nodes(numbers.size());
  for (std::uint32_t i = 0; i < numbers.size(); ++i) {
    state_nodes[numbers[i]] = i < nodes ? NodeId{i} : extra_states[i - nodes];
  }
  numbers.resize(nodes);
  topology.node_states = std::move(numbers);
  topology.state_nodes = std::move(state_nodes);
  return topology;
}

ReverseGraph ReverseGraph::of(const Graph& graph) {
  std::vector<StateId> tails(graph.arc_count());
  for (StateId state{}; state < graph.state_count(); ++state) {
    std::fill(tails.begin() + graph.first_arc[state], tails.begin() + graph.first_arc[state + 1], state);
  }
  auto [reversed, arcs] = sort_into_graph(
      graph.state_count(), graph.arc_count(), kEvery,
      [&](std::uint32_t arc) { return std::pair(graph.heads[arc], tails[arc]); },
      [](std::uint32_t arc) { return ArcId{arc}; });
  return {reversed, arcs};
}

}  // namespace roadstar
