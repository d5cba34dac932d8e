#pragma once

#include <string>
#include <vector>

#include "roadstar/search.hpp"

namespace roadstar {

// Each query takes its places and one of these. The members are the options of the same names, which
// docs/routes.md, docs/strategies.md and docs/trips.md describe.

// What every query takes.
struct Travel {
  std::string cost;  // empty: the one that the map was opened with
  std::vector<std::string> avoid;
  std::string delays;  // a file
  Poll poll;
};

enum class HeuristicKind { great_circle, table, zero, hierarchy };

std::string_view name_of(HeuristicKind heuristic);

struct RouteRequest {
  Travel travel;
  // Without these, the map and the goal decide.
  std::optional<search::Algorithm> algorithm;
  std::optional<HeuristicKind> heuristic;
  search::Settings settings;
  std::string estimates;  // a file
  bool trace = false;
  std::optional<std::uint64_t> alternatives;
};

struct MatrixRequest {
  Travel travel;
  std::optional<search::Algorithm> algorithm;
};

struct ReachRequest {
  Travel travel;
  std::vector<std::string> within;  // numbers in the cost's unit, or with their own: "30min", "50 km"
  bool reverse = false;
};

// A tour may be tied to the first stop, the last or both. A round trip goes home from where it ends, and
// starts at the first stop unless it is tied to the last alone.
struct TourRequest {
  Travel travel;
  bool round_trip = true;
  bool starts_at_first = true;
  bool ends_at_last = false;
};

}  // namespace roadstar
