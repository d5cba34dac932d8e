#pragma once

#include <optional>

#include "map/estimates.hpp"
#include "planner/route.hpp"
#include "search/settings.hpp"

namespace roadstar {

struct RouteOptions {
  const Metric* metric = nullptr;  // none: the cost that the map was opened with
  // Without these, the map and the goal decide.
  std::optional<search::Algorithm> algorithm;
  std::optional<HeuristicKind> heuristic;
  search::Settings settings;
  bool trace = false;
  Conditions conditions;
  // The user's own table, in place of the map's. Its goal is that of each query.
  std::optional<Estimates> estimates;
  // Whether an index that was built in memory is the default algorithm, as one from a compiled file is.
  bool prefers_built_index = false;
};

}  // namespace roadstar
