#pragma once

#include <span>
#include <vector>

#include "base/zeroed.hpp"
#include "hierarchy/hierarchy.hpp"

namespace roadstar::hierarchy {

// Turns edges of the hierarchy into arcs of the graph.
class Unpacker {
 public:
  Unpacker(const Graph& graph, const Hierarchy& hierarchy);

  // Fills `arcs` with a path from `start` that follows `edges` and repeats no state.
  void unpack(StateId start, std::span<const Piece> edges, std::vector<ArcId>& arcs);

 private:
  // An item of a linked list of the pieces in driving order.
  struct Slot {
    Piece piece;
    std::uint32_t next;
  };

  std::uint32_t split_all(std::span<const Piece> edges);
  void grow(std::size_t slots);
  void cut_loops(StateId start, std::vector<ArcId>& arcs);

  const Graph& graph_;
  const Hierarchy& hierarchy_;
  std::vector<Slot> slots_;
  std::vector<std::uint32_t> unsplit_;
  Zeroed<std::uint32_t> arrivals_;  // per state: one more than the arcs before it on the path
};

}  // namespace roadstar::hierarchy
