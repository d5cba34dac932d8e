#pragma once

#include <map>

#include "hierarchy/potential.hpp"
#include "planner/engines/engine.hpp"
#include "weights/estimates.hpp"
#include "weights/route_space.hpp"
#include "weights/straight_line.hpp"

namespace roadstar {

// Runs the classic searches on the map's own graph.
class SearchEngine : public Engine {
 public:
  explicit SearchEngine(const Atlas& atlas) : atlas_(&atlas) {}

  void route(const Query& query, Route& route, bool with_roads) override;
  void offer_alternatives(const Query& query, const Route& best, alternatives::Judge& judge) override;
  std::unique_ptr<CostTable> table(const Query& query, std::span<const Location> targets,
                                   bool with_companion) override;
  Dijkstra one_to_all(const Query& query, const Location& origin, Dijkstra::Direction direction,
                      Cost limit) override;

 protected:
  [[nodiscard]] const Atlas& atlas() const { return *atlas_; }
  // A* on changed weights, guided by the index's exact costs for the usual ones.
  void search_guided(const Query& query, Route& route, hierarchy::Potential& potential);

 private:
  const EstimateTable* choose_heuristic(const Query& query, Route& route);
  [[nodiscard]] RouteSpace space_for(const Weights& weights, const Route& route) const;

  const Atlas* atlas_;
  search::Workspace<RouteSpace> work_;
  // Verifying a table takes a search of the whole map, so the map's own are kept.
  std::map<NodeId, EstimateTable> tables_;
  std::optional<EstimateTable> users_table_;
  std::uint64_t expanded_ = 0;
};

// A*, or without a heuristic uniform-cost search: the one loop, compiled for speed in a file of its own.
search::Outcome<StateId> inlined_search(const RouteSpace& space, const std::optional<StraightLine>& heuristic,
                                        search::Workspace<RouteSpace>& work, const search::Limits& limits);
search::Outcome<StateId> inlined_search(const RouteSpace& space, hierarchy::Potential& potential,
                                        search::Workspace<RouteSpace>& work, const search::Limits& limits);

}  // namespace roadstar
