#pragma once

#include <cstdint>
#include <vector>

#include "base/cost.hpp"

namespace roadstar::search {

enum class Status {
  found,
  no_route,  // every reachable state was tried
  stopped,   // a limit ended the search
};

// What a search reports, whatever its states are.
struct Report {
  Status status = Status::no_route;
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  // When stopped: with an admissible heuristic, no solution costs less than this.
  Cost bound = 0;
};

template <class State>
struct Outcome : Report {
  Cost cost = 0;
  std::vector<State> path;  // start to goal
};

}  // namespace roadstar::search
