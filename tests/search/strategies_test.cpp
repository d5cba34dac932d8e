#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "test_graph.hpp"

namespace roadstar::search::test {
namespace {

using enum Algorithm;

constexpr unsigned kSeeds = 400;
constexpr Algorithm kStrategies[] = {astar, ucs, greedy, hill, bfs, dfs, ids, ida, sma};

std::size_t fewest_states(const TestGraph& graph) {
  std::size_t states = 1;
  while (graph.costs_from_start(states).back() == kUnreachable) ++states;
  return states;
}

TEST_CASE("every strategy ends, gives a real path, and keeps its guarantee") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    const TestGraph graph = random_graph(seed, 25, Estimates::inconsistent);
    const Cost cheapest = graph.cheapest();
    for (const Algorithm algorithm : kStrategies) {
      INFO("seed ", seed, " ", std::string(name_of(algorithm)));
      const auto outcome = graph.solve(algorithm);
      if (algorithm == hill && outcome.status == Status::stuck) continue;
      REQUIRE(outcome.status == (cheapest < kUnreachable ? Status::found : Status::no_route));
      if (cheapest == kUnreachable) continue;
      CHECK(graph.is_goal(outcome.path.back()));
      CHECK(graph.cost_of(outcome.path) == outcome.cost);
      const bool optimal = algorithm == astar || algorithm == ucs || algorithm == ida || algorithm == sma;
      CHECK((guarantee(algorithm, {}, outcome, {.admissible = true}) == 1) == optimal);
      if (optimal) CHECK(outcome.cost == cheapest);
      if (algorithm == bfs || algorithm == ids) CHECK(outcome.path.size() == fewest_states(graph));
    }
  }
}

TEST_CASE("with a consistent heuristic A* expands every node with f below the optimal cost and none above") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    CAPTURE(seed);
    const TestGraph graph = random_graph(seed, 40, Estimates::consistent);
    Trace trace;
    const auto outcome = graph.solve(astar, {}, &trace);
    if (outcome.status != Status::found) continue;
    std::multiset<std::uint64_t> expanded;
    for (const auto& step : trace.steps) expanded.insert(trace.nodes[step.node].state);
    const auto costs = graph.costs_from_start(graph.state_count());
    for (std::uint32_t state = 0; state < graph.state_count(); ++state) {
      const Cost f = costs[state] + graph.estimates[state];
      if (f != outcome.cost) CHECK(expanded.count(state) == (f < outcome.cost ? 1 : 0));
    }
  }
}

TEST_CASE("on equal costs breadth-first and uniform-cost search agree") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    CAPTURE(seed);
    TestGraph graph = random_graph(seed, 25, Estimates::consistent);
    for (auto& arc : graph.arcs) arc.cost = 7;
    const auto by_steps = graph.solve(bfs);
    const auto by_cost = graph.solve(ucs);
    CHECK(by_steps.path == by_cost.path);
    CHECK(by_steps.expanded == by_cost.expanded);
    CHECK((guarantee(bfs, {}, by_steps, {.equal_steps = true}) == 1) == (by_steps.status == Status::found));
  }
}

TEST_CASE("breadth-first search lists every loop-free solution, shortest first") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    CAPTURE(seed);
    const TestGraph graph = random_graph(seed, 10, Estimates::consistent);
    const auto outcome = graph.solve(bfs, {.solutions = 100'000});
    std::vector<Path> paths;
    if (outcome.status == Status::found) paths.push_back(outcome.path);
    for (const auto& other : outcome.others) {
      CHECK(graph.cost_of(other.path) == other.cost);
      paths.push_back(other.path);
    }
    CHECK(std::ranges::is_sorted(paths, {}, &Path::size));
    if (paths.size() > 2) CHECK(graph.solve(bfs, {.solutions = 2}).others.size() == 1);
    std::ranges::sort(paths);
    CHECK(paths == graph.all_solutions());
  }
}

TEST_CASE("weighted A* stays within its bound") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    CAPTURE(seed);
    const TestGraph graph = random_graph(seed, 40, Estimates::inconsistent);
    const auto outcome = graph.solve(astar, {.weight = 1.5});
    if (outcome.status != Status::found) continue;
    CHECK(guarantee(astar, {.weight = 1.5}, outcome, {.admissible = true}) == 1.5);
    CHECK(2 * outcome.cost <= 3 * graph.cheapest());
    CHECK(graph.solve(astar, {.weight = 1e300}).status == Status::found);
  }
}

TEST_CASE("a stopped search gives a true lower bound") {
  for (unsigned seed = 0; seed < kSeeds; ++seed) {
    const TestGraph graph = random_graph(seed, 40, Estimates::inconsistent);
    for (const Algorithm algorithm : kStrategies) {
      INFO("seed ", seed, " ", std::string(name_of(algorithm)));
      const Settings settings{.limits = {.max_expansions = seed % 9}, .weight = seed % 2 == 0 ? 1.0 : 3.0};
      const auto outcome = graph.solve(algorithm, settings);
      CHECK(outcome.expanded <= seed % 9);
      if (outcome.status == Status::stopped) CHECK(outcome.bound <= graph.cheapest());
    }
  }
}

TEST_CASE("hill climbing goes uphill if it must, but never back") {
  TestGraph graph{{{0, 1, 1}, {1, 0, 1}, {0, 2, 1}, {2, 3, 1}}, {2, 1, 3, 0}};
  const auto outcome = graph.solve(hill);
  CHECK(outcome.status == Status::stuck);
  CHECK(outcome.path == Path{0, 1});
  graph.arcs.push_back({1, 2, 1});
  CHECK(graph.solve(hill).path == Path{0, 1, 2, 3});
}

TEST_CASE("at a hub the cheapest of parallel arcs counts") {
  TestGraph graph{{}, std::vector<Cost>(100)};
  for (const Cost cost : {5, 3, 4}) {
    for (std::uint32_t state = 1; state < 100; ++state) graph.arcs.push_back({0, state, cost});
  }
  CHECK(graph.solve(bfs).cost == 3);
}

TEST_CASE("nothing is guaranteed without an admissible heuristic") {
  for (const Algorithm algorithm : {astar, ida, sma}) CHECK(!guarantee(algorithm, {}, {Status::found}, {}));
}

TEST_CASE("settings for another strategy are refused") {
  CHECK_THROWS_AS(check(ucs, {.weight = 2}), InputError);

  CHECK_THROWS_AS(check(astar, {.memory = 10}), InputError);
  CHECK_THROWS_AS(check(dfs, {.solutions = 2}), InputError);
  CHECK_NOTHROW(check(ids, {.memory = 10}));
}

TEST_CASE("only the strategies that can run away have default limits, and a given limit replaces them") {
  CHECK(!limits_for(dfs, {}).max_expansions);
  CHECK(limits_for(ida, {}).max_expansions);
  CHECK(!limits_for(ida, {.timeout_seconds = 600}).max_expansions);
}

}  // namespace
}  // namespace roadstar::search::test
