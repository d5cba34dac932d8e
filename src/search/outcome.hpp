#pragma once

#include <cstdint>
#include <vector>

#include "base/cost.hpp"

namespace roadstar::search {

enum class Status {
  found,
  no_route,      // every reachable state was tried
  stopped,       // a limit on expansions or time ended the search
  stuck,         // hill climbing came to a dead end
  does_not_fit,  // every route has more states than SMA* may hold
};

// What a search reports, whatever its states are.
struct Report {
  Status status = Status::no_route;
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  // When a limit got in the way: with an admissible heuristic, no solution costs less than this.
  Cost bound = 0;
  // A limit may have hidden a cheaper solution than this one, or further ones that were asked for.
  bool cut_short = false;
};

template <class State>
struct Solution {
  Cost cost = 0;
  std::vector<State> path;
};

template <class State>
struct Outcome : Report {
  Cost cost = 0;
  std::vector<State> path;              // from the start to the goal, or to where the search is stuck
  std::vector<Solution<State>> others;  // when more than one solution was asked for
};

}  // namespace roadstar::search
