#include "puzzle/solver.hpp"

#include <chrono>
#include <limits>
#include <span>

#include "puzzle/space.hpp"
#include "search/run.hpp"

namespace roadstar::puzzle {
namespace {

using search::Algorithm;

constexpr auto kNoLimit = std::numeric_limits<std::uint64_t>::max();

// Larger tables take longer to build, so each size first gets about as long to solve the board.
struct Stage {
  std::string_view layout;
  std::uint64_t expansions;  // for IDA*; the strategies that keep their nodes get a tenth
};
constexpr Stage kSmallStages[] = {{"aaaabbabb", kNoLimit}};
constexpr Stage kLargeStages[] = {{"addd"
                                   "aaee"
                                   "abbe"
                                   "bccc",
                                   400'000},
                                  {"aabb"
                                   "aabb"
                                   "aabc"
                                   "cccc",
                                   2'000'000},
                                  {"accc"
                                   "aabb"
                                   "aabb"
                                   "aabb",
                                   kNoLimit}};

Options with_defaults(Options options, int side) {
  search::Settings& settings = options.settings;
  const bool weighted = settings.weight != 1;
  const Algorithm algorithm =
      options.algorithm.value_or(side == 3 || weighted ? Algorithm::astar : Algorithm::ida);
  search::check(algorithm, settings);
  options.algorithm = algorithm;
  options.estimate = options.estimate.value_or(side == 3 ? Estimate::manhattan : Estimate::patterns);
  if (!search::uses_heuristic(algorithm)) options.estimate = Estimate::zero;

  search::Limits& limits = settings.limits;
  if (!limits.max_expansions && !limits.timeout_seconds) {
    if (algorithm == Algorithm::ida) limits = {2'000'000'000, 60.0, limits.poll};
    // The others keep every node, and this many take about 400 MB.
    if (!search::bounds_memory(algorithm)) limits.max_expansions = 2'000'000;
  }
  limits = search::limits_for(algorithm, limits);
  // The puzzle's cycles are long, so a table of states would cost IDA* more time than it saves.
  if (algorithm == Algorithm::ida) settings.memory = settings.memory.value_or(0);
  return options;
}

std::function<Cost(Tiles)> heuristic_for(Estimate estimate, const Board& goal) {
  switch (estimate) {
    case Estimate::hamming:
      return hamming(goal);
    case Estimate::manhattan:
      return manhattan(goal);
    case Estimate::sequence:
      return Sequence(goal);
    case Estimate::zero:
      return search::ZeroHeuristic{};
    case Estimate::patterns:
      break;
  }
  return {};
}

}  // namespace

Solver::Solver(const Board& goal, Options options)
    : goal_(goal),
      options_(with_defaults(std::move(options), goal.side)),
      heuristic_(heuristic_for(*options_.estimate, goal)) {}

Result Solver::solve(const Board& start) const {
  Result result{{}, start, goal_, *options_.algorithm, *options_.estimate};
  result.unsolvable = why_unsolvable(start, goal_);
  if (result.unsolvable) return result;
  if (options_.trace) result.trace.emplace();
  if (heuristic_) {
    search_with(heuristic_, options_.settings.limits, result);
  } else {
    search_with_patterns(result);
  }
  const bool admissible = result.estimate != Estimate::sequence;
  if (!admissible) result.bound = 0;
  if (!result.found()) result.bound = std::max(result.bound, manhattan(goal_)(start.tiles));
  result.guarantee = search::guarantee(result.algorithm, options_.settings, result, {admissible, true});
  return result;
}

// Adds one search to the result.
void Solver::search_with(const Heuristic& heuristic, const search::Limits& limits, Result& result) const {
  search::Settings settings = options_.settings;
  settings.limits = limits;
  search::Workspace<SlidingSpace> work;
  const auto outcome = search::run(result.algorithm, SlidingSpace{result.start, goal_}, heuristic, settings,
                                   work, result.trace ? &*result.trace : nullptr);
  static_cast<search::Report&>(result) = {outcome.status, result.expanded + outcome.expanded,
                                          result.generated + outcome.generated,
                                          std::max(result.bound, outcome.bound), outcome.cut_short};
  for (const Tiles tiles : outcome.path) result.boards.push_back({goal_.side, tiles});
}

// Every board starts with the smallest tables, so its result never depends on the boards before it.
void Solver::search_with_patterns(Result& result) const {
  using Clock = std::chrono::steady_clock;
  const auto began = Clock::now();
  const search::Limits& whole = options_.settings.limits;
  const auto limits_left = [&] {
    search::Limits left = whole;
    left.max_expansions = whole.max_expansions.value_or(kNoLimit) - result.expanded;
    if (left.timeout_seconds)
      *left.timeout_seconds -= std::chrono::duration<double>(Clock::now() - began).count();
    return left;
  };
  auto* tables = stages_.data();
  for (const Stage& stage : goal_.side == 3 ? std::span<const Stage>(kSmallStages) : kLargeStages) {
    std::call_once(tables->built, [&] { tables->patterns.emplace(goal_, stage.layout, options_.threads); });
    search::Limits limits = limits_left();
    const std::uint64_t share = stage.expansions / (result.algorithm == Algorithm::ida ? 1 : 10);
    limits.max_expansions = std::min(*limits.max_expansions, share);
    search_with(std::cref(*tables++->patterns), limits, result);
    limits = limits_left();
    if (result.status != search::Status::stopped) return;
    if (limits.max_expansions == 0U || limits.timeout_seconds.value_or(1) <= 0) return;
  }
}

}  // namespace roadstar::puzzle
