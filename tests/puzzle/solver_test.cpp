#include "puzzle/solver.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <deque>
#include <numeric>
#include <random>
#include <unordered_map>

#include "puzzle/space.hpp"

namespace roadstar::puzzle {
namespace {

using enum search::Algorithm;

Board shuffled(int side, std::mt19937& random) {
  std::vector<Tiles> tiles(side * side);
  std::iota(tiles.begin(), tiles.end(), 0);
  std::ranges::shuffle(tiles, random);
  Board board{side};
  for (const Tiles tile : tiles) board.tiles = board.tiles << 4 | tile;
  return board;
}

Board wander(Board board, int moves, std::mt19937& random) {
  for (int move = 0; move < moves; ++move) {
    std::vector<Tiles> choices;
    SlidingSpace{board, board}.for_each_successor(board.tiles, 0,
                                                  [&](Tiles next, Cost) { choices.push_back(next); });
    board.tiles = choices[random() % choices.size()];
  }
  return board;
}

std::unordered_map<Tiles, Cost> all_distances(const Board& goal) {
  std::unordered_map<Tiles, Cost> distances{{goal.tiles, 0}};
  for (std::deque queue{goal.tiles}; !queue.empty(); queue.pop_front()) {
    const Cost distance = distances[queue.front()] + 1;
    SlidingSpace{goal, goal}.for_each_successor(queue.front(), 0, [&](Tiles next, Cost) {
      if (distances.emplace(next, distance).second) queue.push_back(next);
    });
  }
  return distances;
}

TEST_CASE("the textbook boards take 5 and 31 moves under every optimal strategy") {
  for (const auto algorithm : {astar, ucs, bfs, ids, ida, sma}) {
    const auto easy = Solver(parse_goal("clockwise", 3), {algorithm}).solve(parse_board("2 8 3 1 6 4 7 0 5"));
    std::string directions;
    for (const Move& move : moves_along(easy.boards)) directions += move.direction.front();
    CHECK(directions == "uuldr");
    const auto hard = Solver(parse_goal({}, 3), {algorithm}).solve(parse_board("8 6 7 2 5 4 3 0 1"));
    CHECK(hard.boards.size() == 32);
    CHECK(hard.guarantee == 1);
  }
}

TEST_CASE("on 3x3, solvability and every admissible heuristic agree with a search of all boards") {
  std::mt19937 random(1);
  for (const char* text : {"1 2 3 4 5 6 7 8 0", "clockwise", "5 3 8 0 1 7 2 6 4"}) {
    const Board goal = parse_goal(text, 3);
    const auto distances = all_distances(goal);
    const Patterns patterns(goal, "aaaabbabb", 1);
    const auto taxicab = manhattan(goal);
    CHECK(std::ranges::all_of(distances, [&](const auto& known) {
      return taxicab(known.first) <= patterns(known.first) && patterns(known.first) <= known.second;
    }));
    for (const Estimate estimate : {Estimate::hamming, Estimate::manhattan, Estimate::patterns}) {
      const Solver solver(goal, {.estimate = estimate});
      for (int i = 0; i < 10; ++i) {
        const Result result = solver.solve(shuffled(3, random));
        const auto known = distances.find(result.start.tiles);
        REQUIRE(result.unsolvable.has_value() == (known == distances.end()));
        if (!result.unsolvable) CHECK(std::ssize(result.boards) == known->second + 1);
      }
    }
  }
}

TEST_CASE("on 4x4, pattern databases are optimal wherever the goal has its blank") {
  std::mt19937 random(2);
  for (int i = 0; i < 48; ++i) {
    const Board goal = shuffled(4, random);
    const Board start = wander(goal, 60, random);
    INFO(to_string(start), " to ", to_string(goal));
    const Result result = Solver(goal, {}).solve(start);
    CHECK(result.algorithm == ida);
    REQUIRE(result.guarantee == 1);
    CHECK(result.boards.size() == Solver(goal, {ida, Estimate::manhattan}).solve(start).boards.size());
  }
}

TEST_CASE("a hard board moves on to larger tables, and a limit counts across all sizes") {
  // The first of Korf's boards, which takes 57 moves.
  const Board start = parse_board("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
  const Board goal = parse_board("0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15");
  CHECK(Solver(goal, {}).solve(start).boards.size() == 58);
  const Result stopped = Solver(goal, {.settings = {{450'000}}}).solve(start);
  CHECK(stopped.status == search::Status::stopped);
  CHECK(stopped.expanded == 450'000);
  CHECK(stopped.bound > manhattan(goal)(start.tiles));
  CHECK(stopped.bound <= 57);
}

TEST_CASE("the sequence heuristic's results are not called optimal") {
  const Solver solver(parse_goal("clockwise", 3), {.estimate = Estimate::sequence});
  const Result result = solver.solve(parse_board("1 3 4 8 0 2 7 6 5"));
  CHECK(result.boards.size() == 5);
  CHECK(!result.guarantee);
}

}  // namespace
}  // namespace roadstar::puzzle
