#pragma once

#include <memory>

#include "hierarchy/potential.hpp"
#include "planner/atlas.hpp"
#include "planner/route_options.hpp"

namespace roadstar {

// Runs the classic searches on the map's own graph, and keeps their memory for the next query.
class Searcher {
 public:
  explicit Searcher(const Atlas& atlas);
  Searcher(Searcher&&) noexcept;
  ~Searcher();

  // Fills in a route that has its ends and its algorithm. A search leaves out the roads unless `with_roads`.
  void search(Route& route, const Pricing& pricing, const RouteOptions& options, bool with_roads);
  // A* under today's conditions, guided by the index's exact costs for a day without any.
  void search_guided(Route& route, const Pricing& pricing, const search::Limits& limits,
                     hierarchy::Potential& potential);

 private:
  struct Memory;
  const EstimateTable* choose_heuristic(Route& route, const RouteOptions& options);

  const Atlas* atlas_;
  std::unique_ptr<Memory> memory_;
};

}  // namespace roadstar
