#pragma once

#include <cstdint>

#include "base/array.hpp"
#include "map/graph/graph.hpp"

namespace roadstar::hierarchy {

// A state's place in the hierarchy. Rank 0 is the top.
enum Rank : std::uint32_t { kNoRank = ~0U };
using roadstar::operator++;

// An arc of the graph or, with the top bit set, the index of an edge in Hierarchy::halves.
using Piece = std::uint32_t;
inline constexpr Piece kEdgeBit = Piece{1} << 31;

// Where a query starts, with the cost so far, or where it ends, with the cost left.
struct Anchor {
  StateId state = kNoState;
  Cost cost = 0;
  Cost second = 0;
};

// A list of (rank, cost, second cost if any) for each rank, packed in 32-bit words.
struct Links {
  Array<std::uint32_t> first;  // per rank, and one more; counts links
  Array<std::uint32_t> words;
  std::uint32_t cost_words = 1;  // 2 where some cost needs more than 32 bits

  template <class Archive>
  void fields(Archive& archive) {
    archive("first", first);
    archive("words", words);
    archive("cost_words", cost_words);
  }
};

// What a search in one direction reads.
struct Side {
  Links edges;                // to higher ranks, or within the core
  Links labels;               // the exact cost to each hub
  Array<std::uint8_t> steps;  // per label link: which of the rank's edges leads towards the hub

  template <class Archive>
  void fields(Archive& archive) {
    archive("edges", edges);
    archive("labels", labels);
    archive("steps", steps);
  }
};

// What an edge stands for: two pieces in driving order, or one arc and kNone.
struct Halves {
  Piece first;
  Piece second;
};

enum class Direction : std::uint8_t { kForward, kBackward };

// A contraction hierarchy whose top ranks either carry hub labels or form an uncontracted core.
struct Hierarchy {
  Array<Rank> ranks;      // per state
  Array<StateId> states;  // per rank
  Side forward;
  Side backward;         // empty if `symmetric`
  Array<Halves> halves;  // per forward edge, then per backward edge
  std::uint32_t labelled = 0;
  std::uint32_t core = 0;
  std::uint32_t symmetric = 0;  // every arc has a reverse of equal cost
  std::uint32_t has_second = 0;
  std::uint32_t has_free_arcs = 0;  // so a cheapest walk may hold a loop

  [[nodiscard]] const Side& side(Direction direction) const {
    return direction == Direction::kForward || symmetric != 0 ? forward : backward;
  }
  // Where this direction's edges start in `halves`.
  [[nodiscard]] std::uint32_t first_half(Direction direction) const {
    return direction == Direction::kForward ? 0 : forward.edges.first[ranks.size()];
  }

  // Whether the arrays' sizes agree with each other and with the graph. Takes constant time.
  [[nodiscard]] bool fits(const Graph& graph) const;
  // Whether it fits, and no query can leave the arrays or run for ever. Reads everything.
  [[nodiscard]] bool is_sound(const Graph& graph) const;

  template <class Archive>
  void fields(Archive& archive) {
    archive("ranks", ranks);
    archive("states", states);
    archive("forward", forward);
    archive("backward", backward);
    archive("halves", halves);
    archive("labelled", labelled);
    archive("core", core);
    archive("symmetric", symmetric);
    archive("has_second", has_second);
    archive("has_free_arcs", has_free_arcs);
  }
};

// Reports a hierarchy whose numbers contradict each other.
[[noreturn]] void fail_damaged();

}  // namespace roadstar::hierarchy
