#pragma once

#include <vector>

#include "roadstar/messages.hpp"
#include "roadstar/metric.hpp"

// The travelling salesman's problem, with costs that may differ by direction.
namespace roadstar::ordering {

struct CostTable {
  explicit CostTable(int count) : size(count), cells(static_cast<std::size_t>(count) * count) {}

  Cost& operator()(int from, int to) { return cells[static_cast<std::size_t>(from) * size + to]; }
  Cost operator()(int from, int to) const { return cells[static_cast<std::size_t>(from) * size + to]; }

  int size;
  std::vector<Cost> cells;
};

// Both give every stop once, from stop 0. The sum of any cycle must fit a Cost several times over.

// By Held and Karp's dynamic programme, in time and memory that double with each stop.
std::vector<int> cheapest_cycle(const CostTable& costs);
enum class Effort {
  thorough,  // enough for cost tables that were made to be hard
  quick,     // a twentieth of that, which on road maps comes nearly as close
};

// By iterated local search with a fixed seed and a fixed amount of work. It needs at least eight stops.
std::vector<int> cheap_cycle(const CostTable& costs, Effort effort = Effort::thorough, const Poll& poll = {});

}  // namespace roadstar::ordering
