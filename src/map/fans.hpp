#pragma once

#include "map/graph.hpp"
#include "search/space.hpp"

namespace roadstar {

// A graph laid out once more for the speed of long searches. Empty where costs need 64 bits.
struct Fans {
  Array<search::Fan<StateId>> fans;  // per state
  Array<std::uint8_t> degrees;

  static Fans of(const Graph& graph, const ArcCosts& costs);

  // A state with too many neighbours has a fan that is not usable.
  static bool is_usable(const search::Fan<StateId>& fan) { return fan.steps[0] != kNone; }
};

}  // namespace roadstar
