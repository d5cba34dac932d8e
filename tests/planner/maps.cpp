#include "planner/maps.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>

#include "base/text.hpp"

namespace roadstar::test {
namespace {

// A state for each directed road, which is the history of having come along it.
StateGraph random_turn_rules(std::mt19937& random, const Network& network) {
  StateGraph states;
  const auto nodes = static_cast<StateId>(network.node_count());
  std::vector<std::pair<NodeId, DirectedRoad>> open;
  for (DirectedRoad directed_road; directed_road.code < 2 * network.roads.size(); ++directed_road.code) {
    const Road& road = network.roads[index(directed_road.road())];
    states.extra_states.push_back(directed_road.backward() ? road.from : road.to);
    if (road.open(directed_road.backward()))
      open.emplace_back(directed_road.backward() ? road.to : road.from, directed_road);
  }
  for (const auto& [tail, directed_road] : open) {
    states.arcs.push_back({StateId{index(tail)}, StateId{nodes + directed_road.code}, directed_road});
    for (const auto& [other_tail, before] : open) {
      if (states.extra_states[before.code] != tail || before == directed_road.reversed() || random() % 5 == 0)
        continue;
      states.arcs.push_back({StateId{nodes + before.code}, StateId{nodes + directed_road.code}, directed_road,
                             static_cast<float>(random() % 4)});
    }
  }
  return states;
}

}  // namespace

Network draw(std::string_view roads, std::string_view picture) {
  Network network{.info = {.surface = geo::Surface::plane}, .ids_are_names = true, .costs = {{"cost"}}};
  Interner nodes;
  for (const std::string_view entry : split(roads, ',')) {
    const std::string_view road = trim(entry);
    const NodeId from{nodes.add(road.substr(0, 1)).first};
    network.add_road(
        {from, NodeId{nodes.add(road.substr(2, 1)).first}, road[1] == '>' ? Road::kForward : Road::kTwoWay});
    network.road_ids.push_back(fmt::format("r{}", network.roads.size()));
    network.costs[0].forward.push_back(parse_number(road.substr(3)).value());
  }
  const auto rows = split(picture, '\n');
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const auto column = rows[row].find(nodes[node]);
      if (column != std::string_view::npos)
        network.points.push_back({static_cast<double>(column), static_cast<double>(row)});
    }
  }
  network.node_ids = std::move(nodes).take();
  return network;
}

std::string letters(const Route& route) {
  std::string text;
  for (const Waypoint& point : waypoints(route)) text += point.node == NodeId::none ? "." : point.id;
  return route.found() ? text : "";
}

Network random_network(std::mt19937& random, int nodes, bool turn_rules) {
  const auto share = [&] { return static_cast<double>(random() % 10'000) / 10'000; };
  const auto kind = random() % 4;
  Network network{.costs = {{.name = "cost", .unit = kind == 0 ? "km" : "s", .pays_turns = turn_rules}}};
  const double width = kind == 3 ? 170 : 0.5;
  for (int i = 0; i < nodes; ++i) {
    network.node_ids.push_back(std::to_string(i));
    network.points.push_back(
        {geo::eastward(geo::Surface::earth, 0, 179.8 + width * share()), width / 2 * share()});
  }
  for (int i = 0; i < 2 * nodes; ++i) {
    const auto from = static_cast<std::uint32_t>(random() % nodes);
    const auto to = static_cast<std::uint32_t>((from + random() % 6) % nodes);
    network.add_road({NodeId{from}, NodeId{to}, random() % 4 == 0 ? Road::kForward : Road::kTwoWay});
    const double line = geo::distance(geo::Surface::earth, network.points[from], network.points[to]) / 1000;
    const double cost = kind == 1 ? static_cast<double>(random() % 4)
                                  : line * (kind == 2 && random() % 8 == 0 ? share() : 1 + share());
    // Eighths add up exactly in the oracle's doubles. The widest maps overflow 32 bits.
    network.costs[0].forward.push_back(std::ceil(cost * 8) / 8 * (kind == 3 && i % 9 == 0 ? 1e4 : 1));
  }
  if (turn_rules) network.states = random_turn_rules(random, network);
  return network;
}

Costs oracle_costs(const Network& network) {
  const std::size_t nodes = network.node_count();
  const auto& prices = network.costs[0].forward;
  const auto extra = network.states ? network.states->extra_states : std::vector<NodeId>();
  boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                        boost::property<boost::edge_weight_t, double>>
      graph(nodes + extra.size());
  if (network.states) {
    for (const auto& arc : network.states->arcs)
      add_edge(arc.from, arc.to, prices[index(arc.directed_road.road())] + arc.turn_seconds, graph);
  }
  for (std::size_t i = 0; i < network.roads.size() && !network.states; ++i) {
    const Road& road = network.roads[i];
    if (road.open(false)) add_edge(index(road.from), index(road.to), prices[i], graph);
    if (road.open(true)) add_edge(index(road.to), index(road.from), prices[i], graph);
  }
  Costs all;
  for (std::size_t from = 0; from < nodes; ++from) {
    std::vector<double>& costs = all.emplace_back(num_vertices(graph));
    boost::dijkstra_shortest_paths(graph, from, boost::distance_map(costs.data()).distance_inf(HUGE_VAL));
    for (std::size_t i = 0; i < extra.size(); ++i)
      costs[index(extra[i])] = std::min(costs[index(extra[i])], costs[nodes + i]);
    costs.resize(nodes);
  }
  return all;
}

void check_way(const Route& route) {
  const RoadMap& map = *route.map;
  NodeId at = route.from.node;
  bool unbroken = true;
  for (const Stretch& stretch : route.stretches) {
    unbroken = unbroken && map.road(stretch.directed_road.road()).open(stretch.directed_road.backward()) &&
               at == (stretch.from == 0 ? map.tail(stretch.directed_road) : NodeId::none);
    at = stretch.to == 1 ? map.head(stretch.directed_road) : NodeId::none;
  }
  CHECK((!route.found() || (unbroken && at == route.to.node)));
}

}  // namespace roadstar::test
