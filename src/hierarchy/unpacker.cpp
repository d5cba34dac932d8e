#include "hierarchy/unpacker.hpp"

namespace roadstar::hierarchy {

Unpacker::Unpacker(const Graph& graph, const Hierarchy& hierarchy)
    : graph_(graph),
      hierarchy_(hierarchy),
      arrivals_(hierarchy.has_free_arcs != 0 ? graph.state_count() : 0) {}

void Unpacker::unpack(StateId start, std::span<const Piece> edges, std::vector<ArcId>& arcs) {
  arcs.resize(split_all(edges));
  std::uint32_t slot = 0;
  for (ArcId& arc : arcs) {
    arc = ArcId{slots_[slot].piece};
    slot = slots_[slot].next;
  }
  if (hierarchy_.has_free_arcs != 0) cut_loops(start, arcs);
}

// Splits breadth first: the reads of one level do not depend on each other, so they overlap.
// Returns the number of slots.
std::uint32_t Unpacker::split_all(std::span<const Piece> edges) {
  const Halves* halves = hierarchy_.halves.data();
  std::uint32_t used = 0;
  std::size_t queued = 0;
  const auto place = [&](std::uint32_t slot, Piece piece, std::uint32_t next) {
    slots_[slot] = {piece, next};
    unsplit_[queued] = slot;
    const std::uint32_t is_edge = piece / kEdgeBit;
    queued += is_edge;
    __builtin_prefetch(halves + (piece & ~kEdgeBit) * is_edge);
  };
  if (slots_.size() < edges.size()) grow(edges.size());
  for (const Piece edge : edges) {
    const Halves& parts = halves[edge & ~kEdgeBit];
    place(used, parts.second == kNone ? parts.first : edge, used + 1);
    ++used;
  }
  for (std::size_t done = 0; done < queued; ++done) {
    if (used == slots_.size()) grow(used);
    const std::uint32_t slot = unsplit_[done];
    const auto [piece, next] = slots_[slot];
    const Halves parts = halves[piece & ~kEdgeBit];
    place(slot, parts.first, used);
    place(used++, parts.second, next);
  }
  return used;
}

void Unpacker::grow(std::size_t slots) {
  // A path has fewer arcs than there are states. The rest is room for loops of free arcs.
  constexpr std::size_t kRoomForLoops = 1 << 20;
  if (slots > 4 * std::size_t{graph_.state_count()} + kRoomForLoops) fail_damaged();
  slots_.resize(2 * slots);
  // Each split adds one slot, and each slot waits at most once at a time.
  unsplit_.resize(2 * slots_.size() + 1);
}

void Unpacker::cut_loops(StateId start, std::vector<ArcId>& arcs) {
  std::uint32_t kept = 0;
  const auto drop_back_to = [&](std::uint32_t size) {
    while (kept > size) arrivals_[graph_.heads[arcs[--kept]]] = 0;
  };
  arrivals_[start] = 1;
  for (const ArcId arc : arcs) {
    std::uint32_t& arrival = arrivals_[graph_.heads[arc]];
    if (arrival != 0) {
      drop_back_to(arrival - 1);
    } else {
      arcs[kept++] = arc;
      arrival = kept + 1;
    }
  }
  arcs.resize(kept);
  drop_back_to(0);
  arrivals_[start] = 0;
}

}  // namespace roadstar::hierarchy
