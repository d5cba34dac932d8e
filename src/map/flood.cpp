#include "map/flood.hpp"

#include "base/zeroed.hpp"
#include "map/boost_graph.hpp"
#include "search/best_first.hpp"

namespace roadstar {
namespace {

// The graph or its reverse, with one more state for the origin.
struct FloodSpace {
  using State = StateId;

  Pricing pricing;
  const Graph* graph;
  const ArcId* original_arcs;  // of a reverse graph
  std::vector<Anchor> anchors;
  std::function<bool(StateId)> stops_at;

  [[nodiscard]] StateId start() const { return graph->state_count(); }
  [[nodiscard]] StateId state_count() const { return start() + 1; }
  [[nodiscard]] Cost typical_step() const { return pricing.metric().typical; }
  [[nodiscard]] bool is_goal(StateId state) const { return state != start() && stops_at(state); }

  template <class Visit>
  void for_each_successor(StateId state, Visit&& visit) const {
    if (state == start()) {
      for (const Anchor& anchor : anchors) visit(anchor.state, anchor.cost);
      return;
    }
    for (auto [edge, end] = out_edges(state, *graph); edge != end; ++edge) {
      const Cost cost = pricing.cost(original_arcs == nullptr ? edge->arc : original_arcs[edge->arc]);
      if (cost < kUnreachable) visit(target(*edge, *graph), cost);
    }
  }
};

}  // namespace

struct Flood::Memory {
  search::Workspace<FloodSpace> work;
  search::Limits limits;
  StateId origin = 0;
  Cost horizon = 0;  // every state below this cost is settled
};

Flood::Flood(Poll poll) : memory_(std::make_unique<Memory>()) { memory_->limits.poll = std::move(poll); }
Flood::Flood(Flood&&) noexcept = default;
Flood::~Flood() = default;

void Flood::run(const Pricing& pricing, const Location& origin, Direction direction, const Stop& stop) {
  const RoadMap& map = pricing.map();
  const auto stops_at = [&](StateId state) { return stop(state, memory_->work.reached.cost(state)); };
  FloodSpace space{pricing, &map.graph(), nullptr, pricing.departures(origin), stops_at};
  if (direction == Direction::inward) {
    space = {pricing, &map.reverse_graph().graph, map.reverse_graph().original_arcs.data(),
             pricing.arrivals(origin), stops_at};
  }
  const auto outcome = search::best_first(space, search::AStarPriority{}, search::ZeroHeuristic{},
                                          memory_->work, memory_->limits);
  memory_->origin = space.start();
  memory_->horizon = outcome.status == search::Status::found ? outcome.cost : kUnreachable;
}

void Flood::run(const Pricing& pricing, const Location& origin, Direction direction, Cost limit) {
  run(pricing, origin, direction, [limit](StateId /*state*/, Cost cost) { return cost > limit; });
}

Cost Flood::cost(StateId state) const {
  const Cost known = memory_->work.reached.cost(state);
  return known < memory_->horizon ? known : kUnreachable;
}

std::vector<Flood::Branch> Flood::tree() const {
  std::vector<Branch> branches;
  const auto& frontier = memory_->work.frontier;
  for (const auto& node : frontier.made()) {
    if (node.state == memory_->origin || node.g != cost(node.state)) continue;
    const StateId parent = frontier[node.parent].state;
    branches.push_back({node.state, parent == memory_->origin ? kNone : parent, node.g});
  }
  return branches;
}

// Each state's arcs are read once. Asking a parent for the arc to each child would be quadratic at a hub.
std::vector<ArcId> Flood::arcs_of(std::span<const Branch> tree, const Pricing& pricing, Direction direction) {
  const Graph& graph = pricing.map().graph();
  Zeroed<std::uint32_t> places(graph.state_count());
  for (std::uint32_t i = 0; i < tree.size(); ++i) places[tree[i].state] = i;
  std::vector<ArcId> arcs(tree.size(), kNone);
  for (const Branch& branch : tree) {
    for (const ArcId arc : graph.arcs(branch.state)) {
      const StateId head = graph.heads[arc];
      const auto [parent, child] =
          direction == Direction::outward ? std::pair(branch.state, head) : std::pair(head, branch.state);
      const std::uint32_t place = places[child];
      if (tree[place].state != child || tree[place].parent != parent) continue;
      if (arcs[place] == kNone || pricing.cost(arc) < pricing.cost(arcs[place])) arcs[place] = arc;
    }
  }
  return arcs;
}

}  // namespace roadstar
