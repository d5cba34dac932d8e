#include "planner/engines/search_engine.hpp"
#include "weights/dijkstra.hpp"

namespace roadstar {
namespace {

// The cheapest ways between one end of the trip and every state near enough.
class Tree {
 public:
  Tree(const Weights& weights, const Location& end, Dijkstra::Direction direction, Dijkstra settled)
      : weights_(weights),
        anchors_(direction == Dijkstra::Direction::outward ? weights.departures(end) : weights.arrivals(end)),
        dijkstra_(std::move(settled)),
        arcs_(weights.map().graph().state_count()),
        parents_(arcs_.size()),
        shared_(arcs_.size()) {
    branches_ = dijkstra_.tree();
    const std::vector<ArcId> arcs = Dijkstra::arcs_of(branches_, weights, direction);
    for (std::size_t i = 0; i < branches_.size(); ++i) {
      parents_[branches_[i].state] = branches_[i].parent;
      arcs_[branches_[i].state] = arcs[i];
    }
  }

  [[nodiscard]] const std::vector<Dijkstra::Branch>& branches() const { return branches_; }
  [[nodiscard]] Cost cost(StateId state) const { return dijkstra_.cost(state); }
  [[nodiscard]] ArcId arc(StateId state) const { return cost(state) < kUnreachable ? arcs_[state] : kNoArc; }
  [[nodiscard]] Cost shared(StateId state) const { return shared_[state]; }

  void count_shared(const BitSet& roads) {
    for (const auto& [state, parent, total] : branches_) {
      const bool common =
          parent != kNoState && roads.contains(index(weights_.whole(arcs_[state]).directed_road.road()));
      shared_[state] = parent == kNoState ? 0 : shared_[parent] + (common ? total - cost(parent) : 0);
    }
  }

  // From the state towards the end.
  void append_way(StateId state, std::vector<Stretch>& way) const {
    for (; parents_[state] != kNoState; state = parents_[state]) way.push_back(weights_.whole(arcs_[state]));
    const auto anchor = std::ranges::find_if(
        anchors_, [&](const Anchor& a) { return a.state == state && a.cost == cost(state); });
    if (anchor->stretch) way.push_back(*anchor->stretch);
  }

 private:
  const Weights& weights_;
  std::vector<Anchor> anchors_;
  Dijkstra dijkstra_;
  std::vector<Dijkstra::Branch> branches_;
  Zeroed<ArcId> arcs_;
  Zeroed<StateId> parents_;
  Zeroed<Cost> shared_;
};

}  // namespace

// Each arc off the outward tree gives a candidate: the best way to it, the arc, and the best way on.
// Only a part of it that covers the whole run along both trees can have a short cut.
void SearchEngine::offer_alternatives(const Query& query, const Route& best, alternatives::Judge& judge) {
  using namespace alternatives;
  const Weights& weights = query.weights;
  const Graph& graph = weights.map().graph();
  const auto tree_of = [&](const Location& end, Dijkstra::Direction direction) {
    return Tree(weights, end, direction, one_to_all(query, end, direction, judge.longest()));
  };
  Tree out = tree_of(best.from, Dijkstra::Direction::outward);
  Tree in = tree_of(best.to, Dijkstra::Direction::inward);
  Zeroed<Cost> run_start(graph.state_count());
  std::vector<std::tuple<Cost, StateId, ArcId>> candidates;
  for (const auto& [state, parent, cost] : out.branches()) {
    const bool on_both = parent != kNoState && in.arc(parent) == out.arc(state);
    run_start[state] = parent == kNoState ? 0 : on_both ? run_start[parent] : out.cost(parent);
    for (const ArcId arc : graph.arcs(state)) {
      const StateId head = graph.heads[arc];
      const Cost there = cost + weights.cost(arc);
      if (there + in.cost(head) > judge.longest()) continue;
      // The last arc to a goal ends a candidate even if it is on the tree, as the goal has several states.
      if (out.arc(head) == arc && in.arc(head) != kNoArc) continue;
      if (there - run_start[state] >= judge.shortest_detour()) {
        candidates.emplace_back(there + in.cost(head), state, arc);
      }
    }
  }
  std::ranges::sort(candidates);

  bool counted = false;
  for (const auto& [cost, tail, arc] : candidates) {
    if (judge.satisfied()) return;
    if (!std::exchange(counted, true)) {
      out.count_shared(judge.latest_roads());
      in.count_shared(judge.latest_roads());
    }
    if (out.shared(tail) + in.shared(graph.heads[arc]) > times(kMostShared, cost)) continue;
    std::vector<Stretch> way{weights.whole(arc)};
    out.append_way(tail, way);
    std::ranges::reverse(way);
    in.append_way(graph.heads[arc], way);
    if (!judge.differs(way, cost)) continue;
    judge.take(std::move(way));
    counted = false;
  }
}

}  // namespace roadstar
