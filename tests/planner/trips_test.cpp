#include <numeric>
#include <set>

#include "map/geometry/snap.hpp"
#include "ordering/cycle.hpp"
#include "planner/maps.hpp"
#include "planner/queries/planner.hpp"
#include "planner/queries/queries.hpp"
#include "roadstar/router.hpp"

namespace roadstar::test {
namespace {

using search::Algorithm;

// Two copies of the turn rules' graph, between which one may pass only at the stop.
Network with_stop(Network network, NodeId stop) {
  const auto nodes = static_cast<std::uint32_t>(network.node_count());
  StateGraph& states = *network.states;
  const StateGraph single = states;
  const auto extra = static_cast<std::uint32_t>(single.extra_states.size());
  const auto before = [&](std::uint32_t state) { return StateId{state < nodes ? state : state + nodes}; };
  const auto after = [&](std::uint32_t state) {
    return StateId{state < nodes ? state + nodes : state + nodes + extra};
  };
  for (StateId node{}; node < nodes; ++node) network.node_ids.push_back(fmt::format("after {}", index(node)));
  for (const NodeId node : single.extra_states) states.extra_states.push_back(NodeId{index(node) + nodes});
  const DirectedRoad free = DirectedRoad::of(network.add_road({stop, stop}), false);
  network.costs[0].forward.push_back(0);
  states.arcs = {{before(index(stop)), after(index(stop)), free}};
  for (const auto& arc : single.arcs) {
    states.arcs.push_back({before(arc.from), before(arc.to), arc.directed_road, arc.turn_seconds});
    states.arcs.push_back({after(arc.from), after(arc.to), arc.directed_road, arc.turn_seconds});
    if (single.extra_states[arc.to - nodes] == stop)
      states.arcs.push_back({before(arc.to), after(arc.to), free});
  }
  return network;
}

TEST_CASE("turn rules hold through a stop, unless the trip can then not be made") {
  constexpr std::uint32_t kFew = 12;
  for (unsigned seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const Network network = random_network(random, kFew, true);
    const Atlas atlas(network);
    const Costs expected = oracle_costs(with_stop(network, NodeId{5}));
    const Costs legs = oracle_costs(network);
    Planner planner(atlas, {.algorithm = seed % 2 == 0 ? Algorithm::astar : Algorithm::hierarchy});
    for (std::uint32_t pair = 0; pair < kFew * kFew; ++pair) {
      const Route route =
          plan_trip(planner, locate_all(atlas, std::vector{std::to_string(pair / kFew), std::string("5"),
                                                           std::to_string(pair % kFew)}));
      const double straight = expected[pair / kFew][kFew + pair % kFew];
      CHECK(cost_of(route) ==
            (std::isinf(straight) ? legs[pair / kFew][5] + legs[5][pair % kFew] : straight));
      check_way(route);
    }
  }
}

TEST_CASE("under turn rules a trip does not turn round at a stop in mid-road") {
  std::mt19937 random(3);
  const Atlas atlas(random_network(random, 12, true));
  Planner planner(atlas);
  int found = 0;
  for (std::uint32_t road = 0; road < atlas.map().road_count(); ++road) {
    const Location home = location_of(atlas.map(), atlas.map().road(RoadId{road}).from);
    const Location stop{.on_roads = {{RoadId{road}, 0.5}}};
    const Route route = route_through(planner, std::vector{home, stop, home});
    // One that can go on in neither direction may turn round.
    const auto arrivals = planner.weights().arrivals(stop);
    if (std::ranges::none_of(arrivals, [&](const Anchor& arrival) {
          Location passed = stop;
          passed.approach = arrival.stretch->arc;
          return planner.route(home, passed).found() && planner.route(passed, home).found();
        }))
      continue;
    ++found;
    CHECK(route.stretches[route.legs[0].end - 1].directed_road ==
          route.stretches[route.legs[0].end].directed_road);
    check_way(route);
  }
  CHECK(found > 10);
}

Network random_grid(std::mt19937& random, std::uint32_t side) {
  Network network{.info = {.surface = geo::Surface::plane}, .costs = {{"cost"}}};
  for (std::uint32_t node = 0; node < side * side; ++node) {
    const auto [row, column] = std::div(static_cast<int>(node), static_cast<int>(side));
    network.node_ids.push_back(std::to_string(node));
    network.points.push_back({1.0 * column, 1.0 * row});
    if (column > 0) network.add_road({NodeId{node - 1}, NodeId{node}});
    if (row > 0)
      network.add_road(
          {NodeId{node - side}, NodeId{node}, random() % 6 == 0 ? Road::kForward : Road::kTwoWay});
    while (network.costs[0].forward.size() < network.roads.size())
      network.costs[0].forward.push_back(static_cast<double>(100 + random() % 200));
  }
  return network;
}

void check_alternatives(const Route& best) {
  std::vector<const Route*> earlier{&best};
  for (const Route& other : best.alternatives) {
    check_way(other);
    CHECK(cost_of(other) <= 1.3 * cost_of(best));
    std::set<NodeId> nodes;
    for (const Waypoint& point : waypoints(other)) CHECK(nodes.insert(point.node).second);
    for (const Route* before : earlier) {
      Cost shared = 0;
      for (std::size_t i = 0; i < other.stretches.size(); ++i) {
        const auto same = [&](const Stretch& s) {
          return s.directed_road.road() == other.stretches[i].directed_road.road();
        };
        if (std::ranges::any_of(before->stretches, same)) shared += other.measure(*other.metric, i, i + 1);
      }
      CHECK(10 * shared <= 7 * other.cost);
    }
    earlier.push_back(&other);
  }
}

// Whether any loop-free way on from `at` ends as an alternative, trying them all.
bool has_alternative(const Route& best, const Weights& weights, std::vector<StateId>& way, Cost cost,
                     Cost shared) {
  const RoadMap& map = *best.map;
  if (10 * cost > 13 * best.cost) return false;
  if (map.node_of(way.back()) == best.to.node) return 10 * shared <= 7 * cost;
  for (ArcId arc = map.graph().first_arc[way.back()], end = map.graph().first_arc[way.back() + 1]; arc < end;
       ++arc) {
    if (std::ranges::count(way, map.graph().heads[arc]) > 0) continue;
    const bool common = std::ranges::count(best.stretches, arc, &Stretch::arc) > 0;
    way.push_back(map.graph().heads[arc]);
    if (has_alternative(best, weights, way, cost + weights.cost(arc),
                        shared + (common ? weights.cost(arc) : 0)))
      return true;
    way.pop_back();
  }
  return false;
}

TEST_CASE("alternatives are different routes, and on small maps few are missed") {
  int possible = 0, given = 0;
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    const Atlas atlas(random_grid(random, 5));
    Planner planner(atlas);
    const Route best =
        Router(atlas).route(std::to_string(seed % 10), std::to_string(24 - seed % 7), {.alternatives = 3});
    check_alternatives(best);
    std::vector way{atlas.map().topology().node_states[index(best.from.node)]};
    possible += has_alternative(best, planner.weights(), way, 0, 0) ? 1 : 0;
    given += best.alternatives.empty() ? 0 : 1;
  }
  CHECK(given > 150);
  CHECK(100 * given >= 98 * possible);
}

TEST_CASE("the index finds alternatives on a larger map") {
  std::mt19937 random(1);
  const Atlas atlas(random_grid(random, 48));
  Planner planner(atlas, {.algorithm = Algorithm::hierarchy, .alternatives = 2});
  int given = 0;
  for (int i = 0; i < 20; ++i) {
    const Route best =
        plan_trip(planner, locate_all(atlas, std::vector{std::to_string(random() % 600),
                                                         std::to_string(2303 - random() % 600)}));
    check_alternatives(best);
    given += best.alternatives.empty() ? 0 : 1;
  }
  CHECK(given >= 18);
}

TEST_CASE("reach gives exactly the nodes within the cost, both ways") {
  for (unsigned seed = 0; seed < 20; ++seed) {
    std::mt19937 random(seed);
    const Network network = random_network(random, 25, seed % 2 == 1);
    const Atlas atlas(network);
    const Costs costs = oracle_costs(network);
    const double limit = std::isfinite(costs[0][7]) ? costs[0][7] : 40;
    for (const auto direction : {Dijkstra::Direction::outward, Dijkstra::Direction::inward}) {
      std::set<std::pair<double, std::uint32_t>> expected, found;
      for (std::uint32_t node = 0; node < 25; ++node) {
        const double cost = direction == Dijkstra::Direction::outward ? costs[0][node] : costs[node][0];
        if (cost <= limit) expected.emplace(cost, node);
      }
      const ReachRequest request{.within = {fmt::format("{}", limit)},
                                 .reverse = direction == Dijkstra::Direction::inward};
      for (const auto& [cost, node] : Router(atlas).reach(locate(atlas, "0"), request).nodes) {
        found.emplace(atlas.metric().value(cost), index(node));
      }
      CHECK(found == expected);
    }
  }
}

TEST_CASE("reach cuts a road where the cost runs out") {
  Network network = draw("A-B 10, B>C 20, D>B 40", "A B C\n\n  D");
  network.costs[0].unit = "min";
  const Atlas atlas(network);
  const auto parts = [&](const std::string& within, Dijkstra::Direction direction) {
    std::string text;
    const Reach found = Router(atlas).reach(
        locate(atlas, "A"), {.within = {within}, .reverse = direction == Dijkstra::Direction::inward});
    for (const Stretch& part : found.bands[0].roads)
      text += fmt::format("{} {}-{} ", atlas.map().id(part.directed_road.road()), part.from, part.to);
    return text;
  };
  CHECK(parts("0.25h", Dijkstra::Direction::outward) == "r1 0-1 r2 0-0.25 ");
  CHECK(parts("20", Dijkstra::Direction::inward) == "r1 0-1 r3 0.75-1 ");
  CHECK_THROWS_AS(parts("5km", Dijkstra::Direction::outward), InputError);
}

TEST_CASE("a tour is the cheapest of all orders, whatever its shape") {
  constexpr std::size_t kStops = 6;
  for (unsigned seed = 0; seed < 80; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const Network network = random_network(random, 14);
    const Atlas atlas(network);
    const Costs costs = oracle_costs(network);
    const TourRequest shape{{}, (seed & 1) != 0, (seed & 2) != 0, (seed & 4) != 0};
    std::vector<std::size_t> order(kStops);
    std::iota(order.begin(), order.end(), 0);
    double best = HUGE_VAL;
    do {
      double total = shape.round_trip ? costs[order.back()][order.front()] : 0;
      for (std::size_t i = 1; i < kStops; ++i) total += costs[order[i - 1]][order[i]];
      if ((!shape.starts_at_first || order.front() == 0) &&
          (!shape.ends_at_last || order.back() == kStops - 1))
        best = std::min(best, total);
    } while (std::ranges::next_permutation(order).found);

    Planner planner(atlas);
    const Tour tour = plan_tour(
        planner, locate_all(atlas, std::vector<std::string>{"0", "1", "2", "3", "4", "5"}), shape, 2);
    CHECK(cost_of(tour.route) == best);
    if (tour.route.found() && shape.starts_at_first) CHECK(tour.order.front() == 0);
    if (tour.route.found() && shape.ends_at_last) CHECK(tour.order.back() == kStops - 1);
    check_way(tour.route);
  }
}

TEST_CASE("local search finds the exact method's cost on one-way costs, and always the same cycle") {
  for (unsigned seed = 0; seed < 6; ++seed) {
    std::mt19937 random(seed);
    ordering::CostTable costs(14);
    for (Cost& cost : costs.cells) cost = static_cast<Cost>(random() % 1000);
    const auto total = [&](const std::vector<int>& cycle) {
      Cost sum = 0;
      for (int i = 0; i < costs.size; ++i) sum += costs(cycle[i], cycle[(i + 1) % costs.size]);
      return sum;
    };
    const auto cycle = ordering::cheap_cycle(costs);
    CHECK(std::set(cycle.begin(), cycle.end()).size() == 14);
    CHECK(total(cycle) == total(ordering::cheapest_cycle(costs)));
    CHECK(cycle == ordering::cheap_cycle(costs));
  }
}

TEST_CASE("a poll ends a reach, a search for alternatives and the ordering of stops") {
  const Atlas atlas = Atlas::open({});
  const Poll stop = [] { throw std::range_error("stop"); };
  const ReachRequest far{{.poll = stop}, {"9000km"}};
  CHECK_THROWS_AS(Router(atlas).reach(locate(atlas, "Paris"), far), std::range_error);
  Planner planner(atlas);
  Route best = route_of(planner, "Lisbon", "Moscow");
  planner.configure(RouteRequest{{.poll = stop}});
  CHECK_THROWS_AS(planner.add_alternatives(best, 1), std::range_error);
  CHECK_THROWS_AS(ordering::cheap_cycle(ordering::CostTable(20), ordering::Effort::quick, stop),
                  std::range_error);
}

}  // namespace
}  // namespace roadstar::test
