#include "hierarchy/hierarchy.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "hierarchy/links.hpp"

namespace roadstar::hierarchy {
namespace {

bool links_fit(const Hierarchy& hierarchy, const Links& links, std::size_t ranks) {
  return links.first.size() == ranks + 1 && (links.cost_words == 1 || links.cost_words == 2) &&
         links.words.size() ==
             links.first[ranks] * words_per_link(links.cost_words, hierarchy.has_second != 0);
}

bool side_fits(const Hierarchy& hierarchy, const Side& side) {
  return links_fit(hierarchy, side.edges, hierarchy.ranks.size()) &&
         links_fit(hierarchy, side.labels, hierarchy.labelled) &&
         side.steps.size() == side.labels.first[hierarchy.labelled];
}

// Links lead upwards or stay in the core, and no sum of their costs can overflow.
bool links_are_sound(const Hierarchy& hierarchy, const Links& links) {
  if (!std::ranges::is_sorted(links.first)) return false;
  const std::size_t stride = words_per_link(links.cost_words, hierarchy.has_second != 0);
  bool sound = true;
  for (Rank rank{}; rank + 1 < links.first.size(); ++rank) {
    const auto limit = std::max<std::uint32_t>(rank, hierarchy.core);
    for (std::size_t link = links.first[rank]; link < links.first[rank + 1]; ++link) {
      sound &= links.words[link * stride] < limit;
      if (links.cost_words == 1) continue;
      for (std::size_t high = 2; high < stride; high += 2) {
        sound &= links.words[link * stride + high] < (kCostLimit >> 32);
      }
    }
  }
  return sound;
}

bool side_is_sound(const Hierarchy& hierarchy, const Side& side) {
  if (!links_are_sound(hierarchy, side.edges) || !links_are_sound(hierarchy, side.labels)) return false;
  bool sound = true;
  for (Rank rank{}; rank < hierarchy.labelled; ++rank) {
    const std::uint32_t edges = side.edges.first[rank + 1] - side.edges.first[rank];
    for (const std::uint8_t step : side.steps.slice(side.labels.first[rank], side.labels.first[rank + 1])) {
      sound &= step < edges;
    }
  }
  return sound;
}

bool ranks_are_sound(const Hierarchy& hierarchy) {
  for (StateId state{}; state < hierarchy.ranks.size(); ++state) {
    const Rank rank = hierarchy.ranks[state];
    if (rank >= hierarchy.states.size() || hierarchy.states[rank] != state) return false;
  }
  return true;
}

// A shortcut's halves are arcs, or shortcuts of lower ranks, so unpacking ends.
bool halves_are_sound(const Hierarchy& hierarchy, std::uint32_t arcs) {
  const auto edge_begin = [&](Direction direction, std::size_t rank) {
    return hierarchy.first_half(direction) + hierarchy.side(direction).edges.first[rank];
  };
  const std::size_t ranks = hierarchy.ranks.size();
  const auto lies_below = [&](Piece piece, Direction direction, std::size_t rank) {
    if (piece < kEdgeBit) return piece < arcs;
    const std::uint32_t edge = piece & ~kEdgeBit;
    return edge >= edge_begin(direction, rank + 1) && edge < edge_begin(direction, ranks) &&
           hierarchy.halves[edge].second != kNone;
  };
  for (const Direction direction : {Direction::kForward, Direction::kBackward}) {
    for (std::size_t rank = 0; rank < ranks; ++rank) {
      for (const auto& [first, second] :
           hierarchy.halves.slice(edge_begin(direction, rank), edge_begin(direction, rank + 1))) {
        const bool sound = second == kNone ? first < arcs
                                           : lies_below(first, Direction::kBackward, rank) &&
                                                 lies_below(second, Direction::kForward, rank);
        if (!sound) return false;
      }
    }
  }
  return true;
}

}  // namespace

void fail_damaged() { fail("the compiled map's hierarchy is damaged; build the map again"); }

bool Hierarchy::fits(const Graph& graph) const {
  const std::size_t count = graph.state_count();
  const Side& reverse = side(Direction::kBackward);
  return ranks.size() == count && states.size() == count && labelled <= count && core <= count &&
         (labelled == 0 || core == 0) && side_fits(*this, forward) && side_fits(*this, reverse) &&
         halves.size() == std::size_t{forward.edges.first[count]} + reverse.edges.first[count] &&
         halves.size() < kEdgeBit && graph.arc_count() < kEdgeBit;
}

bool Hierarchy::is_sound(const Graph& graph) const {
  return fits(graph) && ranks_are_sound(*this) && side_is_sound(*this, forward) &&
         (symmetric != 0 || side_is_sound(*this, backward)) && halves_are_sound(*this, graph.arc_count());
}

}  // namespace roadstar::hierarchy
