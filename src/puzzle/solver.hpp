#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "puzzle/patterns.hpp"
#include "search/settings.hpp"
#include "search/trace.hpp"

namespace roadstar::puzzle {

struct Options {
  // By default A* with Manhattan distance on 3x3, and IDA* with pattern databases on 4x4.
  std::optional<search::Algorithm> algorithm;
  std::optional<Estimate> estimate;
  search::Settings settings;
  bool trace = false;
  unsigned threads = 0;  // for building tables
};

struct Result : search::Report {
  Board start, goal;
  search::Algorithm algorithm;
  Estimate estimate;
  std::optional<double> guarantee;  // see search::guarantee
  std::vector<Board> boards;        // from the start to the goal, or to where the search is stuck
  std::optional<std::string> unsolvable;
  std::optional<search::Trace> trace;  // its states are Tiles

  [[nodiscard]] bool found() const { return status == search::Status::found; }
  [[nodiscard]] std::size_t cost() const { return boards.size() - 1; }
};

// Solves boards for one goal. Threads may share it, and its tables are built when first needed.
class Solver {
 public:
  Solver(const Board& goal, Options options);

  [[nodiscard]] Result solve(const Board& start) const;

 private:
  struct LazyPatterns {
    std::once_flag built;
    std::optional<Patterns> patterns;
  };
  using Heuristic = std::function<Cost(Tiles)>;

  void search_with(const Heuristic& heuristic, const search::Limits& limits, Result& result) const;
  void search_with_patterns(Result& result) const;

  Board goal_;
  Options options_;
  Heuristic heuristic_;  // none for pattern databases
  mutable std::array<LazyPatterns, 3> stages_;
};

}  // namespace roadstar::puzzle
