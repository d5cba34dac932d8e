#include "weights/dijkstra.hpp"

#include "base/zeroed.hpp"
#include "search/best_first.hpp"

namespace roadstar {
namespace {

// The graph or its reverse, with one more state for the origin.
struct OneToAllSpace {
  using State = StateId;

  const Weights* weights;
  const Graph* graph;
  const ArcId* original_arcs;  // of a reverse graph
  std::vector<Anchor> anchors;
  std::function<bool(StateId)> stops_at;

  [[nodiscard]] StateId start() const { return StateId{graph->state_count()}; }
  [[nodiscard]] std::uint32_t state_count() const { return start() + 1; }
  [[nodiscard]] Cost typical_step() const { return weights->metric().typical; }
  [[nodiscard]] bool is_goal(StateId state) const { return state != start() && stops_at(state); }

  template <class Visit>
  void for_each_successor(StateId state, Cost /*so_far*/, Visit&& visit) const {
    if (state == start()) {
      for (const Anchor& anchor : anchors) visit(anchor.state, anchor.cost);
      return;
    }
    for (const ArcId arc : graph->arcs(state)) {
      const Cost cost = weights->cost(original_arcs == nullptr ? arc : original_arcs[arc]);
      if (cost < kUnreachable) visit(graph->heads[arc], cost);
    }
  }
};

}  // namespace

struct Dijkstra::Memory {
  search::Workspace<OneToAllSpace> work;
  search::Limits limits;
  StateId origin{};
  Cost horizon = 0;  // every state below this cost is settled
};

Dijkstra::Dijkstra(Poll poll) : memory_(std::make_unique<Memory>()) {
  memory_->limits.poll = std::move(poll);
}
Dijkstra::Dijkstra(Dijkstra&&) noexcept = default;
Dijkstra::~Dijkstra() = default;

void Dijkstra::run(const Weights& weights, const Location& origin, Direction direction, const Stop& stop) {
  const RoadMap& map = weights.map();
  const auto stops_at = [&](StateId state) { return stop(state, memory_->work.reached.cost(state)); };
  OneToAllSpace space{&weights, &map.graph(), nullptr, weights.departures(origin), stops_at};
  if (direction == Direction::inward) {
    space = {&weights, &map.reverse_graph().graph, map.reverse_graph().original_arcs.data(),
             weights.arrivals(origin), stops_at};
  }
  const auto outcome = search::best_first(space, search::AStarPriority{}, search::ZeroHeuristic{},
                                          memory_->work, memory_->limits);
  memory_->origin = space.start();
  memory_->horizon = outcome.status == search::Status::found ? outcome.cost : kUnreachable;
}

void Dijkstra::run(const Weights& weights, const Location& origin, Direction direction, Cost limit) {
  run(weights, origin, direction, [limit](StateId /*state*/, Cost cost) { return cost > limit; });
}

Cost Dijkstra::cost(StateId state) const {
  const Cost known = memory_->work.reached.cost(state);
  return known < memory_->horizon ? known : kUnreachable;
}

std::vector<Dijkstra::Branch> Dijkstra::tree() const {
  std::vector<Branch> branches;
  const auto& frontier = memory_->work.frontier;
  for (const auto& node : frontier.made()) {
    if (node.state == memory_->origin || node.g != cost(node.state)) continue;
    const StateId parent = frontier[node.parent].state;
    branches.push_back({node.state, parent == memory_->origin ? kNoState : parent, node.g});
  }
  return branches;
}

// Each state's arcs are read once. Asking a parent for the arc to each child would be quadratic at a hub.
std::vector<ArcId> Dijkstra::arcs_of(std::span<const Branch> tree, const Weights& weights,
                                     Direction direction) {
  const Graph& graph = weights.map().graph();
  Zeroed<std::uint32_t> places(graph.state_count());
  for (std::uint32_t i = 0; i < tree.size(); ++i) places[tree[i].state] = i;
  std::vector<ArcId> arcs(tree.size(), kNoArc);
  for (const Branch& branch : tree) {
    for (const ArcId arc : graph.arcs(branch.state)) {
      const StateId head = graph.heads[arc];
      const auto [parent, child] =
          direction == Direction::outward ? std::pair(branch.state, head) : std::pair(head, branch.state);
      const std::uint32_t place = places[child];
      if (tree[place].state != child || tree[place].parent != parent) continue;
      if (arcs[place] == kNoArc || weights.cost(arc) < weights.cost(arcs[place])) arcs[place] = arc;
    }
  }
  return arcs;
}

void Dijkstra::sum_companion(const Weights& weights, const Metric& second, const Location& origin,
                             Direction direction, Zeroed<Cost>& sums) const {
  const RoadMap& map = weights.map();
  if (sums.size() == 0) sums = Zeroed<Cost>(map.graph().state_count());
  for (const Anchor& anchor :
       direction == Direction::outward ? weights.departures(origin) : weights.arrivals(origin)) {
    if (anchor.cost == cost(anchor.state))
      sums[anchor.state] = anchor.stretch ? map.cost(second, *anchor.stretch) : 0;
  }
  const auto branches = tree();
  const auto arcs = arcs_of(branches, weights, direction);
  for (std::size_t i = 0; i < branches.size(); ++i) {
    if (branches[i].parent != kNoState)
      sums[branches[i].state] = sums[branches[i].parent] + map.cost(second, arcs[i]);
  }
}

}  // namespace roadstar
