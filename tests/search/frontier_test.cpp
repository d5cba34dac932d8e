#include <doctest/doctest.h>

#include <queue>
#include <random>

#include "search/best_first.hpp"

namespace roadstar::search::test {
namespace {

TEST_CASE("the frontier gives nodes in the order of a plain heap, the first queued among equals") {
  Frontier<std::uint32_t> frontier;
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    std::mt19937_64 random(seed);
    // From all ties to steps far past the ring, and some that fall.
    const Cost spread = Cost{1} << (seed % 10 * 4);
    frontier.restart(Cost{1} << (seed / 10 * 6));
    std::priority_queue<std::pair<Cost, NodeNumber>, std::vector<std::pair<Cost, NodeNumber>>, std::greater<>>
        heap;
    Cost last = 0;
    // Every other search is left unfinished, as the next one finds it.
    for (int step = 0; step < 3000 || (seed % 2 == 0 && !heap.empty()); ++step) {
      for (auto count = step < 3000 ? random() % 4 : 0; count > 0; --count) {
        const Cost f = std::max<Cost>(
            0, last + static_cast<Cost>(random() % spread) - (random() % 20 == 0 ? spread : 0));
        heap.emplace(f, frontier.push(0, 0, 0, f));
      }
      REQUIRE(frontier.pop() == (heap.empty() ? 0 : heap.top().second));
      if (heap.empty()) continue;
      last = heap.top().first;
      heap.pop();
    }
  }
}

// From 0 to 2 by a ferry that leaves 1 every ten minutes, or by a road of 14.
struct Timetable {
  using State = int;
  Cost to_the_quay;

  [[nodiscard]] static State start() { return 0; }
  [[nodiscard]] static bool is_goal(State state) { return state == 2; }
  template <class Visit>
  void for_each_successor(State state, Cost so_far, Visit visit) const {
    if (state == 0) visit(1, to_the_quay);
    visit(2, state == 0 ? 14 : (10 - so_far % 10) % 10 + 2);
  }
};

TEST_CASE("a step's cost may depend on the cost so far") {
  Workspace<Timetable> work;
  CHECK(best_first(Timetable{7}, AStarPriority{}, ZeroHeuristic{}, work).cost == 12);
  CHECK(best_first(Timetable{11}, AStarPriority{}, ZeroHeuristic{}, work).cost == 14);
}

}  // namespace

}  // namespace roadstar::search::test
