#include "search/settings.hpp"

#include <cmath>

#include "base/error.hpp"

namespace roadstar::search {

void check(Algorithm algorithm, const Settings& settings) {
  const std::string_view name = name_of(algorithm);
  if (settings.weight != 1 && algorithm != Algorithm::astar) {
    fail(OPTION("weight") " does not apply to \"{}\"; use " OPTION("algorithm=astar"), name);
  }
  if (settings.memory && !bounds_memory(algorithm)) {
    fail(OPTION("memory") " does not apply to \"{}\"; use " OPTION("algorithm=sma") ", ida or ids", name);
  }
  if (settings.solutions > 1 && algorithm != Algorithm::bfs) {
    fail(OPTION("solutions") " does not apply to \"{}\"; use " OPTION("algorithm=bfs"), name);
  }
}

Limits limits_for(Algorithm algorithm, const Limits& given) {
  if (given.max_expansions || given.timeout_seconds || !bounds_memory(algorithm)) return given;
  // The count comes first on ordinary maps, so the result is the same on every machine.
  return {algorithm == Algorithm::sma ? 20'000'000U : 100'000'000U, 30.0, given.poll};
}

std::optional<double> guarantee(Algorithm algorithm, const Settings& settings, const Report& report,
                                Premises premises) {
  using enum Algorithm;
  const auto within = [](double factor, bool holds) { return holds ? std::optional(factor) : std::nullopt; };
  if (report.status != Status::found) return std::nullopt;
  switch (algorithm) {
    case ucs:
    case hierarchy:
      return 1;
    case astar:
      return within(settings.weight, premises.admissible);
    case ida:
    case sma:
      return within(1, premises.admissible && !report.cut_short);
    case bfs:
    case ids:
      return within(1, premises.equal_steps);
    case greedy:
    case hill:
    case dfs:
      break;
  }
  return std::nullopt;
}

}  // namespace roadstar::search
