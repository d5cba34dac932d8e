#pragma once

#include "puzzle/board.hpp"
#include "roadstar/metric.hpp"

namespace roadstar::puzzle {

// The puzzle as a search space. The blank moves up, down, left or right, tried in that order.
struct SlidingSpace {
  using State = Tiles;

  Board from;
  Board goal;

  [[nodiscard]] Tiles start() const { return from.tiles; }
  [[nodiscard]] bool is_goal(Tiles tiles) const { return tiles == goal.tiles; }

  template <class Visit>
  void for_each_successor(Tiles tiles, Cost /*so_far*/, Visit visit) const {
    const int side = goal.side;
    const int blank = square_of(tiles, 0);
    const int column = side == 4 ? blank % 4 : blank % 3;
    const auto slide = [&](int square) {
      const auto tile = static_cast<Tiles>(tile_at(tiles, square));
      visit(tiles ^ (tile << (4 * square)) ^ (tile << (4 * blank)), Cost{1});
    };
    if (blank >= side) slide(blank - side);
    if (blank + side < side * side) slide(blank + side);
    if (column > 0) slide(blank - 1);
    if (column + 1 < side) slide(blank + 1);
  }
};

}  // namespace roadstar::puzzle
