#pragma once

#include <cstdint>
#include <optional>

#include "roadstar/search.hpp"
#include "search/algorithm.hpp"
#include "search/outcome.hpp"

namespace roadstar::search {

// Fails on a setting that the algorithm would ignore.
void check(Algorithm algorithm, const Settings& settings);

// The limits given; or, if there are none and the algorithm can run away, its default ones.
Limits limits_for(Algorithm algorithm, const Limits& given);

// What is known of a problem, beyond what a search sees of it.
struct Premises {
  bool admissible = false;   // the heuristic never overestimates
  bool equal_steps = false;  // every step costs the same
};

// The solution found is sure to cost at most this many times the cheapest: 1 means that it is the
// cheapest, and no value that nothing is guaranteed.
std::optional<double> guarantee(Algorithm algorithm, const Settings& settings, const Report& report,
                                Premises premises);

}  // namespace roadstar::search
