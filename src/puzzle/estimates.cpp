#include "puzzle/estimates.hpp"

#include <cstdlib>

#include "base/choice.hpp"
#include "base/error.hpp"

namespace roadstar::puzzle {
namespace {

constexpr Choice<Estimate> kEstimates[] = {{"hamming", Estimate::hamming},
                                           {"manhattan", Estimate::manhattan},
                                           {"sequence", Estimate::sequence},
                                           {"patterns", Estimate::patterns},
                                           {"zero", Estimate::zero}};

}  // namespace

std::string_view name_of(Estimate estimate) { return name_in(kEstimates, estimate); }

Estimate estimate_named(std::string_view name) { return choose(kEstimates, name, "puzzle heuristic"); }

TileSum<Cost> hamming(const Board& goal) {
  return {goal.squares(), [&](int tile, int square) { return goal[square] == tile ? 0 : 1; }};
}

TileSum<Cost> manhattan(const Board& goal) {
  return {goal.squares(), [&](int tile, int square) {
            const int home = square_of(goal.tiles, tile);
            return std::abs(home / goal.side - square / goal.side) +
                   std::abs(home % goal.side - square % goal.side);
          }};
}

Sequence::Sequence(const Board& goal) : manhattan_(manhattan(goal)) {
  if (goal != parse_goal("clockwise", 3)) {
    fail(
        "the heuristic \"sequence\" does not fit the goal {}; use a 3x3 board with " OPTION("goal=clockwise"),
        quote(to_string(goal)));
  }
}

Cost Sequence::operator()(Tiles tiles) const {
  constexpr int kCentre = 4;
  constexpr std::array kRing = {0, 1, 2, 5, 8, 7, 6, 3, 0};
  int score = tile_at(tiles, kCentre) == 0 ? 0 : 1;
  for (std::size_t i = 0; i + 1 < kRing.size(); ++i) {
    const int tile = tile_at(tiles, kRing[i]);
    if (tile != 0 && tile_at(tiles, kRing[i + 1]) != tile % 8 + 1) score += 2;
  }
  return manhattan_(tiles) + 3 * score;
}

}  // namespace roadstar::puzzle
