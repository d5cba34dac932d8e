#include "puzzle/board.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "puzzle/estimates.hpp"

namespace roadstar::puzzle {
namespace {

TEST_CASE("boards are typed with spaces, commas or slashes, and 0 or _") {
  for (const char* text :
       {"2 8 3 1 6 4 7 0 5", "2,8,3, 1,6,4, 7,_,5", " 2 8 3 / 1 6 4 / 7 _ 5\n", "283/164/7_5"}) {
    CHECK(to_string(parse_board(text)) == "2 8 3/1 6 4/7 0 5");
  }
  CHECK(to_string(parse_goal({}, 3)) == "1 2 3/4 5 6/7 8 0");
  CHECK(to_string(parse_goal({}, 4)) == "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0");
  CHECK(to_string(parse_goal("Clockwise", 3)) == "1 2 3/8 0 4/7 6 5");
}

TEST_CASE("a bad board is refused") {
  for (const char* text : {"", "1 2 3", "1 2 3 4 5 6 7 8 9", "1 2 3 4 5 6 7 7 0", "1 2 3 4 5 6 7 x 0",
                           "1 2 3 4 5 6 7 -8 0", "1 2 3 4 5 6 7 8.0 0", "1 2 3 4 5 6 7 8 99999999999"}) {
    CHECK_THROWS_AS(parse_board(text), InputError);
  }
  CHECK_THROWS_AS(parse_goal("clockwise", 4), InputError);
}

TEST_CASE("swapping two tiles makes a board unsolvable, and a move between rows does not") {
  CHECK(why_unsolvable(parse_board("2 1 3 4 5 6 7 8 0"), parse_goal({}, 3)));
  CHECK(why_unsolvable(parse_board("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0"), parse_goal({}, 4)));
  CHECK(!why_unsolvable(parse_board("1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12"), parse_goal({}, 4)));
}

TEST_CASE("the simple heuristics leave out the blank") {
  const Board goal = parse_goal("clockwise", 3);
  const Tiles tiles = parse_board("1 3 4 8 0 2 7 6 5").tiles;
  CHECK(hamming(goal)(tiles) == 3);
  CHECK(manhattan(goal)(tiles) == 4);
  CHECK(Sequence(goal)(tiles) == 22);
  CHECK(Sequence(goal)(parse_board("2 8 3 1 6 4 7 0 5").tiles) == 5 + 3 * 9);
  CHECK(Sequence(goal)(goal.tiles) == 0);
  CHECK_THROWS_AS(Sequence(parse_goal({}, 3)), InputError);
}

}  // namespace
}  // namespace roadstar::puzzle
