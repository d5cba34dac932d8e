#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "hierarchy/hierarchy.hpp"

namespace roadstar::hierarchy {

struct Answer {
  Cost cost = kUnreachable;  // the anchors' costs included
  Cost second = 0;           // 0 without a route, or if the hierarchy has no second cost
  std::size_t source = 0;    // the indexes of the anchors used
  std::size_t target = 0;
  std::size_t expanded = 0;  // in both directions
  std::size_t generated = 0;
};

// A state that a route could pass, and the cost of one that does.
struct Via {
  StateId state;
  Cost cost;
};

// Answers one query at a time: keep one for each thread. The graph and hierarchy must outlive it.
class Query {
 public:
  Query(const Graph& graph, const Hierarchy& hierarchy);
  Query(Query&&) noexcept;
  Query& operator=(Query&&) noexcept;
  ~Query();

  Answer cost(std::span<const Anchor> sources, std::span<const Anchor> targets);

  // Also fills `arcs` with the path between the two anchors used. It repeats no state.
  Answer route(std::span<const Anchor> sources, std::span<const Anchor> targets, std::vector<ArcId>& arcs);

  // Candidates for alternative routes that cost at most `stretch` times the best, cheapest first.
  // Some lie on the best route, several may lie on one other, and the way through one may hold a loop.
  // They come from the upper ranks, so a map of a few towns may have alternatives that none of them finds.
  std::vector<Via> vias(std::span<const Anchor> sources, std::span<const Anchor> targets, double stretch);

 private:
  struct Workspace;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace roadstar::hierarchy
