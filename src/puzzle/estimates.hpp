#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "puzzle/board.hpp"
#include "roadstar/metric.hpp"

namespace roadstar::puzzle {

enum class Estimate { hamming, manhattan, sequence, patterns, zero };

std::string_view name_of(Estimate estimate);
Estimate estimate_named(std::string_view name);

// Adds up a value for each tile on its square, looking up two squares at a time.
template <class Value>
class TileSum {
 public:
  template <class ValueOf>
  TileSum(int squares, ValueOf value_of) {
    for (int square = 0; square < squares; ++square) {
      for (int pair = 0; pair < 256; ++pair) {
        const int tile = tile_at(pair, square % 2);
        if (tile != 0 && tile < squares) sums_[square / 2][pair] += value_of(tile, square);
      }
    }
  }

  Value operator()(Tiles tiles) const {
    Value sum = 0;
    for (int byte = 0; byte < 8; ++byte) sum += sums_[byte][tiles >> (8 * byte) & 255];
    return sum;
  }

 private:
  std::array<std::array<Value, 256>, 8> sums_{};
};

// The number of tiles out of place.
TileSum<Cost> hamming(const Board& goal);

// The rows and columns between each tile and its place.
TileSum<Cost> manhattan(const Board& goal);

// Manhattan distance plus three times the order score. It overestimates.
class Sequence {
 public:
  // Fails unless the goal is the clockwise one.
  explicit Sequence(const Board& goal);
  Cost operator()(Tiles tiles) const;

 private:
  TileSum<Cost> manhattan_;
};

}  // namespace roadstar::puzzle
