#pragma once

#include <span>
#include <vector>

#include "hierarchy/hierarchy.hpp"
#include "hierarchy/length.hpp"

namespace roadstar::hierarchy {

// The graph while it is contracted. A contracted state keeps the edges that it had at that moment.
template <class Length>
struct Overlay {
  struct Edge {
    Length length;
    StateId other;
    StateId middle;      // the state that a shortcut skips; kNoState for an arc
    std::uint32_t hops;  // how many arcs it stands for
  };
  using Edges = std::vector<Edge>;  // shortest first

  std::vector<Edges> outgoing;
  std::vector<Edges> incoming;  // empty when they would equal `outgoing`

  [[nodiscard]] std::uint32_t state_count() const { return static_cast<StateId>(outgoing.size()); }
  [[nodiscard]] bool symmetric() const { return incoming.empty(); }
  [[nodiscard]] const Edges& edges(Direction direction, StateId state) const {
    return direction == Direction::kForward || symmetric() ? outgoing[state] : incoming[state];
  }
  Edges& edges(Direction direction, StateId state) {
    return direction == Direction::kForward || symmetric() ? outgoing[state] : incoming[state];
  }
};

// The directions that have lists of their own.
inline std::span<const Direction> stored_directions(bool symmetric) {
  static constexpr Direction kBoth[] = {Direction::kForward, Direction::kBackward};
  return {kBoth, symmetric ? 1U : 2U};
}

}  // namespace roadstar::hierarchy
