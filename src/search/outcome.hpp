#pragma once

#include <cstdint>
#include <vector>

#include "roadstar/metric.hpp"
#include "roadstar/search.hpp"

namespace roadstar::search {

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
