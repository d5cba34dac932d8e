#include <doctest/doctest.h>

#include "test_graph.hpp"

namespace roadstar::search::test {
namespace {

using enum Algorithm;

void check_sma(const TestGraph& graph, std::uint64_t memory) {
  CAPTURE(memory);
  const Cost fitting = graph.costs_from_start(memory).back();
  const auto outcome = graph.solve(sma, {.memory = memory});
  CHECK(outcome.bound <= graph.cheapest());
  if (fitting == kUnreachable) {
    if (outcome.status == Status::no_route) CHECK(graph.cheapest() == kUnreachable);
    if (outcome.status != Status::no_route) CHECK(outcome.status == Status::does_not_fit);
    return;
  }
  REQUIRE(outcome.status == Status::found);
  CHECK(outcome.path.size() <= memory);
  CHECK(outcome.cost == fitting);
  CHECK(graph.cost_of(outcome.path) == fitting);
  if (guarantee(sma, {}, outcome, {.admissible = true})) CHECK(fitting == graph.cheapest());
}

TEST_CASE("SMA* finds the cheapest solution that fits, or says that none does") {
  for (unsigned seed = 0; seed < 400; ++seed) {
    CAPTURE(seed);
    const TestGraph graph = random_graph(seed, 20, Estimates::inconsistent);
    for (std::uint64_t memory = 1; memory <= 12; ++memory) check_sma(graph, memory);
  }
}

TEST_CASE("SMA* stays right where it must forget the same nodes many times") {
  for (unsigned seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    for (const std::uint64_t memory : {10, 11, 13, 16}) check_sma(random_grid(seed, 6), memory);
  }
}

TEST_CASE("IDA* and iterative deepening are right with a table of any size") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    const TestGraph graph =
        seed < 12 ? random_grid(seed, 6) : random_graph(seed, 20, Estimates::inconsistent);
    const Cost cheapest = graph.cheapest();
    for (const std::uint64_t memory : {1, 5, 30}) {
      INFO("seed ", seed, " memory ", memory);
      CHECK(graph.cost_of(graph.solve(ida, {.memory = memory}).path) == cheapest);
      CHECK(graph.solve(ids, {.memory = memory}).path.size() == graph.solve(bfs).path.size());
    }
  }
}

TEST_CASE("real-valued costs do not make IDA* repeat a round for every node") {
  const TestGraph grid = random_grid(1, 25);
  const auto plain = grid.solve(ucs);
  const auto deepened = grid.solve(ida);
  CHECK(deepened.cost == plain.cost);
  CHECK(deepened.expanded < plain.expanded * plain.expanded / 10);
}

}  // namespace
}  // namespace roadstar::search::test
