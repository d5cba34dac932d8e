#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "puzzle/board.hpp"
#include "puzzle/patterns.hpp"

namespace roadstar::puzzle {
namespace {

using Squares = std::uint32_t;  // a bit for each

class Grid {
 public:
  explicit Grid(int side) : side_(side), all_((1U << side * side) - 1) {
    for (int row = 0; row < side; ++row) first_column_ |= 1U << row * side;
    for (int square = 0; square < side * side; ++square) neighbours_[square] = around(1U << square);
  }

  [[nodiscard]] Squares next_to(int square) const { return neighbours_[square]; }

  [[nodiscard]] Squares around(Squares squares) const {
    return ((squares & ~first_column_) >> 1 | (squares << 1 & ~first_column_) | squares << side_ |
            squares >> side_) &
           all_;
  }

  // Where the blank can go without moving a tile of the group.
  [[nodiscard]] Squares region(Squares blank, Squares occupied) const {
    for (Squares before = 0; before != blank;) {
      before = blank;
      blank |= around(blank) & ~occupied;
    }
    return blank;
  }

 private:
  int side_;
  Squares all_;
  Squares first_column_ = 0;
  std::array<Squares, 16> neighbours_{};
};

// A breadth-first search outward from the goal, over placements and the squares that the blank can
// reach in each. A layer is a bitmap, so it is swept in the order of memory.
class TableBuilder {
 public:
  TableBuilder(int side, int tiles) : grid_(side), tiles_(tiles), size_(std::size_t{1} << (4 * tiles)) {}

  Zeroed<std::uint8_t> build(std::size_t goal, int blank_home) {
    Zeroed<std::uint8_t> moves(size_);
    std::vector<std::uint64_t> layer(next_.size());
    arrive(goal, blank_home);
    for (std::uint8_t depth = 0; std::ranges::any_of(next_, std::identity{}); ++depth) {
      layer.swap(next_);
      for (std::size_t word = 0; word < layer.size(); ++word) {
        for (auto bits = std::exchange(layer[word], 0); bits != 0; bits &= bits - 1) {
          const std::size_t index = word * 64 + std::countr_zero(bits);
          moves[index] = moves[index] == 0 ? depth : moves[index];
          expand(index);
        }
      }
    }
    moves[goal] = 0;
    return moves;
  }

 private:
  void arrive(std::size_t index, int blank) {
    const std::uint64_t fresh = ~blanks_[index] >> blank & 1;
    blanks_[index] |= 1U << blank;
    next_[index / 64] |= fresh << (index % 64);
  }

  // A move takes one tile to a square of the other colour, so it never leads into the layer being swept.
  void expand(std::size_t index) {
    Squares occupied = 0;
    for (int tile = 0; tile < tiles_; ++tile) occupied |= 1U << tile_at(index, tile);
    const Squares region = grid_.region(blanks_[index], occupied);
    blanks_[index] = region;
    // One loop over every tile's targets: a loop for each tile would end unpredictably many times.
    for (int first = 0; first < tiles_; first += 4) {
      std::uint64_t targets = 0;
      for (int tile = first; tile < std::min(first + 4, tiles_); ++tile) {
        targets |= std::uint64_t{grid_.next_to(tile_at(index, tile)) & region} << (16 * (tile - first));
      }
      for (; targets != 0; targets &= targets - 1) {
        const int bit = std::countr_zero(targets);
        const int tile = first + bit / 16;
        const int from = tile_at(index, tile);
        arrive(index ^ (from ^ bit % 16) << (4 * tile), from);
      }
    }
  }

  Grid grid_;
  int tiles_;
  std::size_t size_;
  Zeroed<std::uint16_t> blanks_{size_};
  std::vector<std::uint64_t> next_ = std::vector<std::uint64_t>(size_ / 64 + 1);
};

}  // namespace

Zeroed<std::uint8_t> pattern_table(int side, std::span<const int> homes, int blank_home) {
  std::size_t goal = 0;
  for (std::size_t tile = 0; tile < homes.size(); ++tile) goal |= homes[tile] << (4 * tile);
  return TableBuilder(side, static_cast<int>(homes.size())).build(goal, blank_home);
}

}  // namespace roadstar::puzzle
