#include "puzzle/patterns.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/parallel.hpp"

namespace roadstar::puzzle {
namespace {

constexpr std::array kSymmetries = {0, 1, 2, 3, 4, 5, 6, 7};

// Where a square goes under one of the board's eight turns and mirrors.
int image_of(int square, int side, int symmetry) {
  int row = square / side;
  int column = square % side;
  if ((symmetry & 1) != 0) row = side - 1 - row;
  if ((symmetry & 2) != 0) column = side - 1 - column;
  if ((symmetry & 4) != 0) std::swap(row, column);
  return row * side + column;
}

std::vector<std::vector<int>> homes_by_group(const Board& goal, std::string_view layout) {
  const auto blank_under = [&](int symmetry) { return image_of(goal.blank(), goal.side, symmetry); };
  const int symmetry = std::ranges::min(kSymmetries, {}, blank_under);
  std::vector<std::vector<int>> homes(std::ranges::max(layout) - 'a' + 1);
  for (int square = 0; square < goal.squares(); ++square) {
    if (square == goal.blank()) continue;
    // The first square stands in for the blank's, so that every group keeps its size.
    const int image = image_of(square, goal.side, symmetry);
    homes[layout[image == 0 ? blank_under(symmetry) : image] - 'a'].push_back(square);
  }
  return homes;
}

}  // namespace

Patterns::Patterns(const Board& goal, std::string_view layout, unsigned threads) {
  const auto homes = homes_by_group(goal, layout);
  std::array<int, 16> shift_for_home{};
  int shift = 0;
  for (const auto& group : homes) {
    groups_.push_back({shift});
    for (const int home : group) shift_for_home[home] = std::exchange(shift, shift + 4);
  }
  parallel_for(homes.size(), threads, [&](unsigned, std::size_t group) {
    groups_[group].moves = pattern_table(goal.side, homes[group], goal.blank());
  });
  for (const int symmetry : kSymmetries) {
    const auto image = [&](int square) { return image_of(square, goal.side, symmetry); };
    if (image(goal.blank()) != goal.blank()) continue;
    views_.emplace_back(goal.squares(), [&](int tile, int square) {
      return static_cast<std::uint64_t>(image(square)) << shift_for_home[image(square_of(goal.tiles, tile))];
    });
  }
}

Cost Patterns::operator()(Tiles tiles) const {
  Cost best = 0;
  for (const auto& view : views_) {
    const std::uint64_t indexes = view(tiles);
    Cost sum = 0;
    for (const Group& group : groups_) sum += group.moves[indexes >> group.shift & (group.moves.size() - 1)];
    best = std::max(best, sum);
  }
  return best;
}

}  // namespace roadstar::puzzle
