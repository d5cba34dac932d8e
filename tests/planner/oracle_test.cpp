#include "map/geometry/snap.hpp"
#include "planner/maps.hpp"
#include "planner/queries/cost_matrix.hpp"
#include "weights/straight_line.hpp"

namespace roadstar::test {
namespace {

using search::Algorithm;

constexpr int kNodes = 30;

TEST_CASE("searches agree with Boost's Dijkstra on random maps, also under closures and delays") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Network network = random_network(random, kNodes, seed % 4 == 1);
    const Atlas atlas(network);
    Changes changes;
    for (std::uint32_t road = 0; seed % 2 == 1 && road < 12; ++road) {
      const double delay = road < 6 ? HUGE_VAL : 7.5 * road;
      network.costs[0].forward[road] += delay;
      if (road < 6) changes.closed_roads.insert(RoadId{road});
      for (std::uint32_t side = 0; road >= 6 && side < 2; ++side)
        changes.delays[2 * road + side] = atlas.metric().ticks(delay);
    }
    const Costs expected = oracle_costs(network);
    for (const Algorithm algorithm :
         {Algorithm::astar, Algorithm::ucs, Algorithm::hierarchy, Algorithm::greedy}) {
      Planner planner(atlas);
      planner.configure(Query{planner.weights().with(changes), {.algorithm = algorithm}});
      for (std::uint32_t pair = 0; pair < kNodes * kNodes; pair += 3) {
        const Route route = planner.route(location_of(atlas.map(), NodeId{pair / kNodes}),
                                          location_of(atlas.map(), NodeId{pair % kNodes}));
        const double best = expected[pair / kNodes][pair % kNodes];
        CHECK(route.found() == std::isfinite(best));
        CHECK((algorithm == Algorithm::greedy ? cost_of(route) >= best : cost_of(route) == best));
        check_way(route);
      }
    }
  }
}

// Splits a road a quarter of the way along, and gives the location that stands for the new node.
Location split_road(Network& network, RoadId id) {
  const NodeId middle{static_cast<std::uint32_t>(network.node_count())};
  network.node_ids.push_back(fmt::format("m{}", index(id)));
  Road& first = network.roads[index(id)];
  const Road second{middle, std::exchange(first.to, middle), first.flags};
  network.add_road(second);
  auto& costs = network.costs[0].forward;
  costs.push_back(costs[index(id)] * 0.75);
  costs[index(id)] *= 0.25;
  return {.on_roads = {{id, 0.25}}};
}

TEST_CASE("ends in mid-road cost what a node there would, in routes and in matrices") {
  for (unsigned seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Network network = random_network(random, kNodes);
    const Atlas atlas(network);
    std::vector<Location> places{location_of(atlas.map(), NodeId{kNodes - 1})};
    for (std::uint32_t road = 0; road < 10; ++road) places.push_back(split_road(network, RoadId{road}));
    const Costs expected = oracle_costs(network);
    for (const Algorithm algorithm : {Algorithm::astar, Algorithm::ucs, Algorithm::hierarchy}) {
      Planner planner(atlas, {.algorithm = algorithm});
      CostMatrix(planner, places, places.size())
          .for_each_row(places, 1, [&](std::size_t from, const CostMatrix::Row& row) {
            for (std::size_t to = 0; to < places.size(); ++to) {
              const Route route = planner.route(places[from], places[to]);
              const double best = expected[kNodes - 1 + from][kNodes - 1 + to];
              CHECK((route.found() ? std::abs(cost_of(route) - best) <= atlas.metric().value(2)
                                   : std::isinf(best)));
              CHECK(row.costs[to] == (route.found() ? route.cost : kUnreachable));
              check_way(route);
            }
          });
    }
  }
}

TEST_CASE(
    "on the world map the heuristic is the great circle: never above the geodesic, and within 1% of it") {
  const Atlas atlas = Atlas::open({});
  const RoadMap& map = atlas.map();
  for (std::uint32_t goal = 0; goal < map.node_count(); goal += 397) {
    const StraightLine estimate({map, atlas.metric()}, location_of(map, NodeId{goal}),
                                StraightLine::Use::bound);
    for (std::uint32_t node = 1; node < map.node_count(); node += 41) {
      const double geodesic =
          geo::distance(map.surface(), map.point(NodeId{node}), map.point(NodeId{goal})) / 1000;
      const double h = atlas.metric().value(estimate(map.topology().node_states[node]));
      CHECK((h <= geodesic && h >= 0.99 * geodesic));
    }
  }
}

TEST_CASE("snapping finds the road that a search of all roads finds") {
  std::mt19937 random(1);
  const Atlas atlas(random_network(random, 400));
  const RoadMap& map = atlas.map();
  for (std::uint32_t node = 0; node < 100; ++node) {
    const geo::Point point{map.point(NodeId{node}).x, map.point(NodeId{node + 1}).y};
    const geo::LocalFrame frame(map.surface(), point);
    const auto gap = [&](RoadId road) {
      return frame.foot(map.point(map.road(road).from), map.point(map.road(road).to)).squared_distance;
    };
    double least = HUGE_VAL;
    for (std::uint32_t road = 0; road < map.road_count(); ++road) least = std::min(least, gap(RoadId{road}));
    CHECK(gap(nearest_roads(map, point, 3).at(0).on_roads.at(0).road) == doctest::Approx(least));
  }
}

}  // namespace
}  // namespace roadstar::test
