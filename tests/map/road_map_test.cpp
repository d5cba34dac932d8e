#include <doctest/doctest.h>

#include <bitset>
#include <random>

#include "base/text.hpp"
#include "map/geometry/snap.hpp"

namespace roadstar::test {
namespace {

// Straight roads between random points of a plane; every third is one-way.
Network scattered(std::mt19937& random, std::uint32_t nodes, std::uint32_t roads) {
  Network network{.info = {.surface = geo::Surface::plane}, .costs = {{"cost"}}};
  std::uniform_real_distribution<double> place(0, 1000);
  for (std::uint32_t node = 0; node < nodes; ++node) {
    network.node_ids.push_back(std::to_string(node));
    network.points.push_back({place(random), place(random)});
  }
  const auto any = [&] { return NodeId{static_cast<std::uint32_t>(random() % nodes)}; };
  for (std::uint32_t road = 0; road < roads; ++road) {
    network.add_road({any(), any(), road % 3 == 0 ? Road::kForward : Road::kTwoWay});
    network.costs[0].forward.push_back(static_cast<double>(random() % 100'000) / 100);
  }
  return network;
}

TEST_CASE("the graph has one arc for each open direction of a road, and its reverse the same") {
  std::mt19937 random(1);
  const RoadMap map(scattered(random, 60, 150));
  std::vector<int> arcs(2 * map.road_count());
  for (const StateId state : map.graph().states()) {
    for (const ArcId arc : map.graph().arcs(state)) {
      const DirectedRoad road = map.topology().directed_roads[arc];
      CHECK(map.tail(road) == map.node_of(state));
      CHECK(map.head(road) == map.node_of(map.graph().heads[arc]));
      ++arcs[road.code];
    }
    for (const ArcId arc : map.reverse_graph().graph.arcs(state))
      CHECK(map.graph().heads[map.reverse_graph().original_arcs[arc]] == state);
  }
  for (DirectedRoad road; road.code < arcs.size(); ++road.code)
    CHECK(arcs[road.code] == (map.road(road.road()).open(road.backward()) ? 1 : 0));
}

TEST_CASE("components are those of the transitive closure") {
  constexpr std::uint32_t kNodes = 25;
  for (unsigned seed = 0; seed < 10; ++seed) {
    std::mt19937 random(seed);
    const RoadMap map(scattered(random, kNodes, 22));
    std::array<std::bitset<kNodes>, kNodes> leads, joins;
    for (std::uint32_t node = 0; node < kNodes; ++node) leads[node][node] = joins[node][node] = true;
    for (const RoadId id : map.roads()) {
      const auto [from, to] = std::pair(index(map.road(id).from), index(map.road(id).to));
      leads[from][to] = joins[from][to] = joins[to][from] = true;
      if (map.road(id).open(true)) leads[to][from] = true;
    }
    for (std::uint32_t pair = 0; pair < kNodes * kNodes; ++pair) {
      for (auto* table : {&leads, &joins}) {
        if ((*table)[pair % kNodes][pair / kNodes]) (*table)[pair % kNodes] |= (*table)[pair / kNodes];
      }
    }
    const auto strong = strong_components(map.graph());
    const auto& states = map.topology().node_states;
    for (std::uint32_t pair = 0; pair < kNodes * kNodes; ++pair) {
      const auto [a, b] = std::pair(pair / kNodes, pair % kNodes);
      CHECK((map.components()[NodeId{a}] == map.components()[NodeId{b}]) == joins[a][b]);
      CHECK((strong[states[a]] == strong[states[b]]) == (leads[a][b] && leads[b][a]));
    }
  }
}

TEST_CASE("a cost keeps its written digits, and the parts of a road add up to it") {
  std::mt19937 random(2);
  const Network network = scattered(random, 20, 200);
  const RoadMap map(network);
  const Metric& metric = map.metric("COST");
  for (const RoadId id : map.roads()) {
    const DirectedRoad road = DirectedRoad::of(id, false);
    const double at = std::uniform_real_distribution(0.0, 1.0)(random);
    const Cost whole = map.cost(metric, Stretch{road});
    CHECK(parse_number(metric.text(whole)) == network.costs[0].forward[index(id)]);
    CHECK(map.cost(metric, Stretch{road, kNoArc, 0, at}) + map.cost(metric, Stretch{road, kNoArc, at, 1}) ==
          whole);
  }
}

TEST_CASE("the nearest road is that of a scan") {
  std::mt19937 random(3);
  const RoadMap map(scattered(random, 80, 60));
  for (int i = 0; i < 200; ++i) {
    const geo::Point point{static_cast<double>(random() % 1200), static_cast<double>(random() % 1200)};
    double least = HUGE_VAL;
    for (const RoadId id : map.roads()) {
      map.for_each_segment(id, [&](geo::Point a, geo::Point b) {
        least = std::min(least, geo::foot_of(point, a, {b.x - a.x, b.y - a.y}).squared_distance);
      });
    }
    CHECK(std::abs(nearest_roads(map, point, 3).front().moved - std::sqrt(least)) < 0.01);
  }
}

TEST_CASE("a cost has its role by its unit, whatever it is called") {
  std::mt19937 random(4);
  Network network = scattered(random, 2, 1);
  network.costs = {{"time", "", {1}}, {"b", "min", {2}}, {"c", "km", {3}}};
  const RoadMap map(network);
  CHECK(map.time()->metric->name == "b");
  CHECK(map.length()->size == 1000);
  CHECK(map.companion(map.metric("c"))->name == "b");
  CHECK(map.companion(map.metric("time")) == nullptr);
}

}  // namespace

}  // namespace roadstar::test
