#pragma once

#include "map/graph.hpp"
#include "search/space.hpp"

namespace roadstar {

// A graph laid out once more for the speed of long searches. Empty where costs need 64 bits.
struct Fans {
  // In place of the degree of a state with too many neighbours.
  static constexpr std::uint8_t kUnusable = 255;

  // Per state, and unusable ones for the two states that a RouteSpace adds.
  Array<search::Fan<StateId>> fans;
  Array<std::uint8_t> degrees;

  static Fans of(const Graph& graph, const ArcCosts& costs);
};

}  // namespace roadstar
