#pragma once

#include "hierarchy/query.hpp"
#include "planner/engines/search_engine.hpp"

namespace roadstar {

// Answers from the contraction hierarchy, which it builds if there is none. What that cannot answer, it
// searches for.
class IndexEngine : public SearchEngine {
 public:
  using SearchEngine::SearchEngine;

  void route(const Query& query, Route& route, bool with_roads) override;
  void offer_alternatives(const Query& query, const Route& best, alternatives::Judge& judge) override;
  std::unique_ptr<CostTable> table(const Query& query, std::span<const Location> targets,
                                   bool with_companion) override;

 private:
  struct Workspace {
    hierarchy::Query query;
    hierarchy::Potential potential;
    const Metric* second;
  };

  Workspace& workspace_for(const Weights& weights);
  void offer_vias(const Weights& weights, const Route& best, alternatives::Judge& judge);

  std::map<const hierarchy::Hierarchy*, Workspace> workspaces_;
  std::vector<ArcId> arcs_;
};

}  // namespace roadstar
