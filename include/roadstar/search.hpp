#pragma once

#include <optional>

#include "roadstar/messages.hpp"
#include "roadstar/metric.hpp"

namespace roadstar::search {

enum class Algorithm { astar, ucs, greedy, hill, bfs, dfs, ids, ida, sma, hierarchy };

std::string_view name_of(Algorithm algorithm);

struct Limits {
  std::optional<std::uint64_t> max_expansions;
  std::optional<double> timeout_seconds;
  Poll poll;
};

inline constexpr std::uint64_t kDefaultMemory = 1'000'000;

// A strategy ignores the settings that are not its own.
struct Settings {
  Limits limits;
  double weight = 1;                    // astar: f = g + weight × h
  std::optional<std::uint64_t> memory;  // ids, ida, sma: the nodes that may be held
  std::uint32_t solutions = 1;          // bfs: how many to list
};

enum class Status {
  found,
  no_route,      // every reachable state was tried
  stopped,       // a limit on expansions or time ended the search
  stuck,         // hill climbing came to a dead end
  does_not_fit,  // every route has more states than SMA* may hold
};

// What a search reports, whatever its states are.
struct Report {
  Status status = Status::no_route;
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  // When a limit got in the way: with an admissible heuristic, no solution costs less than this.
  Cost bound = 0;
  // A limit may have hidden a cheaper solution than this one, or further ones that were asked for.
  bool cut_short = false;
};

struct Trace;

}  // namespace roadstar::search
