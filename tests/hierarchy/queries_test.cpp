#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "hierarchy/build.hpp"
#include "hierarchy/matrix.hpp"
#include "hierarchy/networks.hpp"
#include "hierarchy/potential.hpp"
#include "hierarchy/query.hpp"

namespace roadstar::hierarchy::test {
namespace {

using Anchors = std::vector<Anchor>;

// Random ends on one network, with the oracle's answers.
struct Problem {
  Problem(Random& random, const Network& on) : network(on) {
    for (int i = 0; i < 4; ++i) {
      sources.push_back(random_anchors(random, network));
      from_sources.push_back(dijkstra(network, sources.back(), Direction::kForward));
    }
    for (int i = 0; i < 25; ++i) targets.push_back(random_anchors(random, network));
    for (int i = 0; i < 2; ++i) to_targets.push_back(dijkstra(network, targets[i], Direction::kBackward));
  }

  [[nodiscard]] Costs expected(std::size_t row, std::size_t column, bool with_second) const {
    const Costs costs = cheapest(from_sources[row], targets[column]);
    return {costs.first, with_second ? costs.second : 0};
  }

  const Network& network;
  std::vector<Anchors> sources;
  std::vector<Anchors> targets;
  std::vector<std::vector<Costs>> from_sources;
  std::vector<std::vector<Costs>> to_targets;  // for the first few
};

// The costs of a path, after checking that it joins the anchors and repeats no state.
Costs walk(const Network& network, const Anchor& source, const std::vector<ArcId>& arcs,
           const Anchor& target) {
  Costs sum{source.cost + target.cost, source.second + target.second};
  StateId state = source.state;
  std::set<StateId> seen{state};
  for (const ArcId id : arcs) {
    const Arc& arc = network.arcs.at(id);
    REQUIRE(arc.tail == state);
    state = StateId{arc.head};
    REQUIRE(seen.insert(state).second);
    sum = {sum.first + arc.cost, sum.second + arc.second};
  }
  REQUIRE(state == target.state);
  return sum;
}

void check_routes(const Problem& problem, const Hierarchy& hierarchy) {
  Query query(problem.network.graph, hierarchy);
  std::vector<ArcId> arcs;
  for (std::size_t row = 0; row < problem.sources.size(); ++row) {
    for (std::size_t column = 0; column < problem.targets.size(); ++column) {
      const Anchors& sources = problem.sources[row];
      const Anchors& targets = problem.targets[column];
      const Costs expected = problem.expected(row, column, hierarchy.has_second != 0);
      const Answer brief = query.cost(sources, targets);
      const Answer full = query.route(sources, targets, arcs);
      REQUIRE(Costs(brief.cost, brief.second) == expected);
      REQUIRE(Costs(full.cost, full.second) == expected);
      REQUIRE(std::pair(brief.source, brief.target) == std::pair(full.source, full.target));
      if (full.cost == kUnreachable) {
        REQUIRE(arcs.empty());
        continue;
      }
      const Costs walked = walk(problem.network, sources.at(full.source), arcs, targets.at(full.target));
      REQUIRE(Costs(walked.first, hierarchy.has_second != 0 ? walked.second : 0) == expected);
    }
  }
}

void check_matrix(const Problem& problem, const Hierarchy& hierarchy, bool with_seconds) {
  const Targets targets = Matrix(hierarchy).prepare(problem.targets, with_seconds);
  Matrix matrix(hierarchy);
  std::vector<Cost> costs(problem.targets.size());
  std::vector<Cost> seconds(with_seconds ? costs.size() : 0);
  for (std::size_t row = 0; row < problem.sources.size(); ++row) {
    matrix.fill_row(problem.sources[row], targets, costs, seconds);
    for (std::size_t column = 0; column < costs.size(); ++column) {
      REQUIRE(Costs(costs[column], with_seconds ? seconds[column] : 0) ==
              problem.expected(row, column, with_seconds));
    }
  }
}

void check_potential(const Problem& problem, const Hierarchy& hierarchy) {
  Potential potential(hierarchy);
  for (std::size_t column = 0; column < problem.to_targets.size(); ++column) {
    potential.aim(problem.targets[column]);
    for (StateId state{}; state < problem.network.graph.state_count(); ++state) {
      REQUIRE(potential(state) == problem.to_targets[column][state].first);
    }
  }
}

void check_vias(const Problem& problem, const Hierarchy& hierarchy) {
  Query query(problem.network.graph, hierarchy);
  for (std::size_t i = 0; i < problem.to_targets.size(); ++i) {
    const Cost best = problem.expected(i, i, false).first;
    const std::vector<Via> vias = query.vias(problem.sources[i], problem.targets[i], 1.5);
    REQUIRE((vias.empty() ? kUnreachable : vias.front().cost) == best);
    REQUIRE(std::ranges::is_sorted(vias, {}, &Via::cost));
    for (const Via& via : vias) {
      REQUIRE(via.cost >= problem.from_sources[i][via.state].first + problem.to_targets[i][via.state].first);
      REQUIRE(static_cast<double>(via.cost) <= 1.5 * static_cast<double>(best));
    }
  }
}

void check_all(const Problem& problem, const Hierarchy& hierarchy) {
  REQUIRE(hierarchy.is_sound(problem.network.graph));
  check_routes(problem, hierarchy);
  check_matrix(problem, hierarchy, false);
  if (hierarchy.has_second != 0) check_matrix(problem, hierarchy, true);
  check_potential(problem, hierarchy);
  check_vias(problem, hierarchy);
}

TEST_CASE("every query agrees with Dijkstra on every kind of network") {
  for (unsigned seed = 1; seed <= 2; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    for (const Network& network : networks_of_every_kind(random)) {
      CAPTURE(network.name);
      const Problem problem(random, network);
      for (const std::size_t bytes : {0, 20, 100'000}) {
        CAPTURE(bytes);
        for (const ArcCosts* second : {static_cast<const ArcCosts*>(nullptr), &network.seconds}) {
          check_all(problem, build(network.graph, network.costs,
                                   {.threads = 1, .second = second, .label_bytes_per_state = bytes}));
        }
      }
    }
  }
}

TEST_CASE("a hub with a hundred thousand roads is contracted") {
  Random random(5);
  const Network network = wheel(random, 100'000);
  const Hierarchy hierarchy = build(network.graph, network.costs);
  CHECK(hierarchy.core == 0);
  const Anchors source{{StateId{7}}};
  const std::vector<Costs> expected = dijkstra(network, source, Direction::kForward);
  Query query(network.graph, hierarchy);
  for (StateId target{}; target < 100'000; target = StateId{target + 997}) {
    REQUIRE(query.cost(source, Anchors{{target}}).cost == expected[target].first);
  }
}

TEST_CASE("the second cost follows the cheapest route, and breaks its ties") {
  const Network network(
      "triangle", 3,
      {{0, 1, 600, 5000}, {0, 2, 120, 4000}, {2, 1, 120, 4000}, {1, 0, 600, 5001}, {1, 0, 600, 5000}});
  const Hierarchy hierarchy = build(network.graph, network.costs, {.second = &network.seconds});
  Query query(network.graph, hierarchy);
  CHECK(query.cost(Anchors{{StateId{0}}}, Anchors{{StateId{1}}}).second == 8000);
  CHECK(query.cost(Anchors{{StateId{1}}}, Anchors{{StateId{0}}}).second == 5000);
}

}  // namespace
}  // namespace roadstar::hierarchy::test
