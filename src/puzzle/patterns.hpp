#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/zeroed.hpp"
#include "puzzle/estimates.hpp"

namespace roadstar::puzzle {

// For each way to place a group of tiles, the fewest moves of those tiles that bring them home. The
// index holds each tile's square in four bits. Other tiles move free, so disjoint groups' values add up.
Zeroed<std::uint8_t> pattern_table(int side, std::span<const int> homes, int blank_home);

// Additive pattern databases, for any goal.
class Patterns {
 public:
  // `layout` has a letter per square, from 'a', for the group of the tile that belongs there. It is
  // turned and mirrored to bring its first square as near as can be to the goal's blank.
  Patterns(const Board& goal, std::string_view layout, unsigned threads);

  Cost operator()(Tiles tiles) const;

 private:
  struct Group {
    int shift;
    Zeroed<std::uint8_t> moves;
  };

  std::vector<Group> groups_;
  // Each gives all groups' indexes, side by side. A mirror that leaves the goal's blank in place
  // turns a board into another just as far from the goal, and so gives a second opinion.
  std::vector<TileSum<std::uint64_t>> views_;
};

}  // namespace roadstar::puzzle
