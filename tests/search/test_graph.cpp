#include "test_graph.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "search/run.hpp"

namespace roadstar::search::test {

Outcome<TestGraph::State> TestGraph::solve(Algorithm algorithm, const Settings& settings,
                                           Trace* trace) const {
  static Workspace<TestGraph> work;
  return run(algorithm, *this, [this](State state) { return estimates[state]; }, settings, work, trace);
}

Cost TestGraph::cost_of(const Path& path) const {
  if (path.empty() || path.front() != 0 || std::set(path.begin(), path.end()).size() < path.size()) {
    return kUnreachable;
  }
  Cost sum = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    Cost step = kUnreachable;
    for_each_successor(path[i - 1], 0,
                       [&](State to, Cost cost) { step = to == path[i] ? std::min(step, cost) : step; });
    sum = std::min(sum + step, kUnreachable);
  }
  return sum;
}

std::vector<Cost> TestGraph::costs_from_start(std::size_t most_states) const {
  std::vector<Cost> costs(state_count(), kUnreachable);
  costs.front() = 0;
  for (std::size_t states = 1; states < most_states; ++states) {
    const auto before = costs;
    for (const Arc& arc : arcs) costs[arc.to] = std::min(costs[arc.to], before[arc.from] + arc.cost);
  }
  return costs;
}

std::vector<Cost> TestGraph::costs_to_goal() const {
  std::vector<Cost> costs(state_count(), kUnreachable);
  costs.back() = 0;
  for (std::size_t pass = 0; pass < state_count(); ++pass) {
    for (const Arc& arc : arcs) costs[arc.from] = std::min(costs[arc.from], arc.cost + costs[arc.to]);
  }
  return costs;
}

std::vector<Path> TestGraph::all_solutions() const {
  std::set<Path> paths{{0}};
  std::vector<Path> solutions;
  while (!paths.empty()) {
    const Path path = paths.extract(paths.begin()).value();
    if (is_goal(path.back())) {
      solutions.push_back(path);
      continue;
    }
    for_each_successor(path.back(), 0, [&](State to, Cost) {
      if (std::ranges::count(path, to) > 0) return;
      Path longer = path;
      longer.push_back(to);
      paths.insert(longer);
    });
  }
  return solutions;
}

TestGraph random_graph(unsigned seed, std::uint32_t most_states, Estimates estimates) {
  std::mt19937 random(seed);
  const auto below = [&](std::uint64_t limit) { return static_cast<std::uint32_t>(random() % limit); };
  const std::uint32_t states = 1 + below(most_states);
  const std::uint32_t dearest = seed % 2 == 0 ? 4 : 1000;
  TestGraph graph{{}, std::vector<Cost>(states)};
  for (std::uint32_t road = 0; road < 2 * states; ++road) {
    const std::uint32_t from = below(states);
    const TestGraph::Arc arc{from, std::min(from + below(5), states - 1), below(dearest)};
    graph.arcs.push_back(arc);
    if (below(4) > 0) graph.arcs.push_back({arc.to, arc.from, arc.cost});
  }
  const auto left = graph.costs_to_goal();
  for (std::uint32_t state = 0; state < states; ++state) {
    const Cost most = std::min<Cost>(left[state], 100'000);
    graph.estimates[state] = estimates == Estimates::consistent ? most / 2 : below(most + 1);
  }
  return graph;
}

TestGraph random_grid(unsigned seed, std::uint32_t side) {
  std::mt19937 random(seed);
  TestGraph graph{{}, std::vector<Cost>(side * side)};
  const auto join = [&](std::uint32_t a, std::uint32_t b) {
    const auto cost = static_cast<Cost>(seed % 2 == 0 ? random() % 10 : 1 + random() % 100'000);
    graph.arcs.insert(graph.arcs.end(), {{a, b, cost}, {b, a, cost}});
  };
  for (std::uint32_t state = 0; state < side * side; ++state) {
    if (state % side > 0) join(state - 1, state);
    if (state >= side) join(state - side, state);
  }
  return graph;
}

}  // namespace roadstar::search::test
