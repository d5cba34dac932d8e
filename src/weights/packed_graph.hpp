#pragma once

#include <array>

#include "map/graph/graph.hpp"

namespace roadstar {

// A graph laid out once more for the speed of long searches. It is empty where costs need 64 bits.
struct PackedGraph {
  // Up to four different successors in half a cache line, so that expanding a state takes no loop.
  // Unused places hold the state itself, with the highest step.
  struct alignas(32) Successors {
    static constexpr std::size_t kSize = 4;
    std::array<StateId, kSize> states;
    std::array<std::uint32_t, kSize> steps;
  };
  // In place of the degree of a state with too many neighbours.
  static constexpr std::uint8_t kUnusable = 255;

  // Per state, and unusable ones for the two states that a RouteSpace adds.
  Array<Successors> successors;
  Array<std::uint8_t> degrees;

  static PackedGraph of(const Graph& graph, const ArcCosts& costs);
};

}  // namespace roadstar
