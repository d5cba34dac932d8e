#include "search/algorithm.hpp"

#include "base/choice.hpp"

namespace roadstar::search {
namespace {

constexpr Choice<Algorithm> kAlgorithms[] = {{"astar", Algorithm::astar},
                                             {"ucs", Algorithm::ucs},
                                             {"dijkstra", Algorithm::ucs},
                                             {"greedy", Algorithm::greedy},
                                             {"hill", Algorithm::hill},
                                             {"bfs", Algorithm::bfs},
                                             {"dfs", Algorithm::dfs},
                                             {"ids", Algorithm::ids},
                                             {"ida", Algorithm::ida},
                                             {"sma", Algorithm::sma},
                                             {"hierarchy", Algorithm::hierarchy}};

constexpr Choice<Algorithm> kTitles[] = {{"A*", Algorithm::astar},
                                         {"Uniform-cost search", Algorithm::ucs},
                                         {"Greedy search", Algorithm::greedy},
                                         {"Hill climbing", Algorithm::hill},
                                         {"Breadth-first search", Algorithm::bfs},
                                         {"Depth-first search", Algorithm::dfs},
                                         {"Iterative deepening", Algorithm::ids},
                                         {"IDA*", Algorithm::ida},
                                         {"SMA*", Algorithm::sma},
                                         {"Contraction hierarchy", Algorithm::hierarchy}};

}  // namespace

std::string_view name_of(Algorithm algorithm) { return name_in(kAlgorithms, algorithm); }

std::string_view title_of(Algorithm algorithm) { return name_in(kTitles, algorithm); }

Algorithm algorithm_named(std::string_view name) { return choose(kAlgorithms, name, "algorithm"); }

bool uses_heuristic(Algorithm algorithm) {
  return needs_lower_bound(algorithm) || algorithm == Algorithm::greedy || algorithm == Algorithm::hill;
}

bool needs_lower_bound(Algorithm algorithm) {
  using enum Algorithm;
  return algorithm == astar || algorithm == ida || algorithm == sma;
}

bool is_best_first(Algorithm algorithm) {
  using enum Algorithm;
  return algorithm == astar || algorithm == ucs || algorithm == greedy;
}

bool counts_steps(Algorithm algorithm) {
  using enum Algorithm;
  return algorithm == bfs || algorithm == dfs || algorithm == ids;
}

bool bounds_memory(Algorithm algorithm) {
  using enum Algorithm;
  return algorithm == ids || algorithm == ida || algorithm == sma;
}

}  // namespace roadstar::search
