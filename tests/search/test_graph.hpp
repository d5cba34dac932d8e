#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "search/settings.hpp"
#include "search/trace.hpp"

namespace roadstar::search::test {

using Path = std::vector<std::uint32_t>;

// A small space with a table of estimates. The start is state 0 and the goal is the last state.
struct TestGraph {
  using State = std::uint32_t;
  struct Arc {
    State from, to;
    Cost cost;
  };

  std::vector<Arc> arcs;
  std::vector<Cost> estimates;

  [[nodiscard]] static State start() { return 0; }
  [[nodiscard]] State state_count() const { return static_cast<State>(estimates.size()); }
  [[nodiscard]] bool is_goal(State state) const { return state + 1 == state_count(); }
  template <class Visit>
  void for_each_successor(State state, Cost /*so_far*/, Visit visit) const {
    for (const Arc& arc : arcs) {
      if (arc.from == state) visit(arc.to, arc.cost);
    }
  }

  Outcome<State> solve(Algorithm algorithm, const Settings& settings = {}, Trace* trace = nullptr) const;

  // By the cheapest arc between each two states; kUnreachable unless it is a loop-free walk from the start.
  [[nodiscard]] Cost cost_of(const Path& path) const;

  // The oracles, by Bellman-Ford and by brute force.
  [[nodiscard]] std::vector<Cost> costs_from_start(std::size_t most_states) const;
  [[nodiscard]] std::vector<Cost> costs_to_goal() const;
  [[nodiscard]] Cost cheapest() const { return costs_to_goal().front(); }
  [[nodiscard]] std::vector<Path> all_solutions() const;
};

enum class Estimates { consistent, inconsistent };

// With loops, parallel and one-way arcs, zero costs and many ties. The estimates are admissible.
TestGraph random_graph(unsigned seed, std::uint32_t most_states, Estimates estimates);

// A square of two-way streets with uneven costs and no estimates: many cycles, and hardly two equal f.
TestGraph random_grid(unsigned seed, std::uint32_t side);

}  // namespace roadstar::search::test
