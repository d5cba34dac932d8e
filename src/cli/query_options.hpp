#pragma once

#include "cli/map_options.hpp"
#include "cli/search_options.hpp"
#include "output/syntax/format.hpp"
#include "planner/route_options.hpp"

namespace roadstar::cli {

inline constexpr const char* kPlaceHelp = "A name, \"Name, Country\", a node's id, lat,lon or xy:X,Y";

// A map, today's conditions on it, and how to search it.
struct QueryOptions {
  MapOptions map;
  SearchOptions search;
  std::vector<std::string> avoided;
  std::string delays;
  std::string estimates;

  void declare_map(Options& options);
  void declare_search(Options& options, Option::Takes algorithms_taken = Option::Takes::one);

  // Without a metric, for the cost that the map was opened with.
  [[nodiscard]] RouteOptions for_routes(const Atlas& atlas, const Metric* metric = nullptr) const;
  // Every file that the query reads, with one more of the command's own.
  [[nodiscard]] std::vector<std::string> files(const std::string& also = "") const;
};

// The exit status. Where the format has no place for why there is no route, this reports it.
ExitStatus report_outcome(const Route& route, output::Format format);

}  // namespace roadstar::cli
