#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace roadstar::puzzle {

// Four bits per square, row by row from the lowest bits. The blank is tile 0.
using Tiles = std::uint64_t;

inline int tile_at(Tiles tiles, int square) { return static_cast<int>(tiles >> (4 * square) & 15); }

inline int square_of(Tiles tiles, int tile) {
  constexpr Tiles kOnes = 0x1111'1111'1111'1111;
  const Tiles differences = tiles ^ (kOnes * tile);
  // Subtracting one from each square borrows first at the lowest square that is zero.
  return std::countr_zero((differences - kOnes) & ~differences & (kOnes << 3)) / 4;
}

struct Board {
  int side = 3;
  Tiles tiles = 0;

  [[nodiscard]] int squares() const { return side * side; }
  [[nodiscard]] int operator[](int square) const { return tile_at(tiles, square); }
  [[nodiscard]] int blank() const { return square_of(tiles, 0); }
  bool operator==(const Board&) const = default;
};

// Nine or sixteen tiles between spaces, commas or slashes, with 0 or _ for the blank.
Board parse_board(std::string_view text);

// A board of the given side, "clockwise", or nothing for the tiles in order with the blank last.
Board parse_goal(std::optional<std::string_view> text, int side);

// As parse_board reads it: "1 2 3/8 0 4/7 6 5".
std::string to_string(const Board& board);

// Half of all boards cannot reach a given goal. For those, this says why.
std::optional<std::string> why_unsolvable(const Board& start, const Board& goal);

struct Move {
  int tile;
  std::string_view direction;  // of the blank: up, down, left or right
};

std::vector<Move> moves_along(const std::vector<Board>& boards);

}  // namespace roadstar::puzzle
