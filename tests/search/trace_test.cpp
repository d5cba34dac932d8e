#include <doctest/doctest.h>

#include <algorithm>

#include "test_graph.hpp"

namespace roadstar::search::test {
namespace {

using enum Algorithm;

TEST_CASE("pathmax: from g=3 and h=4, a child with g=4 and h=2 gets f=7") {
  const TestGraph graph{{{0, 1, 3}, {1, 2, 1}, {2, 3, 5}}, {0, 4, 2, 0}};
  for (const Algorithm algorithm : {astar, ida, sma}) {
    Trace trace;
    CHECK(graph.solve(algorithm, {}, &trace).cost == 9);
    const Trace::Node& child = trace.nodes[trace.steps.back().node];
    CHECK(std::vector{child.g, child.h, child.f} == std::vector<Cost>{4, 2, 7});
    CHECK(trace.raised(child));
    CHECK(!trace.raised(trace.nodes[child.parent]));
  }
}

TEST_CASE("a cheaper way to a waiting state takes its place on the frontier") {
  Trace trace;
  TestGraph{{{0, 2, 9}, {0, 1, 1}, {1, 2, 1}}, {0, 0, 0}}.solve(ucs, {}, &trace);
  std::vector<std::vector<Cost>> frontiers;
  replay(trace, 10, [&](std::size_t, FrontierView frontier) {
    frontiers.emplace_back();
    for (const NodeNumber number : frontier.first) frontiers.back().push_back(trace.nodes[number].f);
  });
  CHECK(frontiers == std::vector<std::vector<Cost>>{{1, 9}, {2}});
}

TEST_CASE("a trace holds every expansion, and each frontier starts with the node taken next") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const TestGraph graph = random_graph(seed, 20, Estimates::inconsistent);
    for (const Algorithm algorithm : {astar, ucs, greedy, bfs, dfs, ids, ida, sma}) {
      INFO("seed ", seed, " ", std::string(name_of(algorithm)));
      Trace trace;
      const auto outcome = graph.solve(algorithm, {.memory = 8, .solutions = 3}, &trace);
      REQUIRE(trace.steps.size() == outcome.expanded);
      if (outcome.status == Status::found) CHECK(trace.nodes[trace.goal].g == outcome.cost);
      replay(trace, 1, [&](std::size_t step, FrontierView frontier) {
        if (step + 1 == trace.steps.size()) return;
        const NodeNumber next = trace.steps[step + 1].node;
        if (trace.nodes[next].parent != 0) CHECK(std::ranges::equal(frontier.first, std::vector{next}));
      });
    }
  }
}

}  // namespace
}  // namespace roadstar::search::test
