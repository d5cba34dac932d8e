#include "map/flood.hpp"
#include "planner/alternatives_judge.hpp"

namespace roadstar::alternatives {
namespace {

// The cheapest ways between one end of the trip and every state near enough.
class Tree {
 public:
  Tree(const Pricing& pricing, const Location& end, Flood::Direction direction, Cost limit, const Poll& poll)
      : pricing_(pricing),
        anchors_(direction == Flood::Direction::outward ? pricing.departures(end) : pricing.arrivals(end)),
        flood_(poll),
        arcs_(pricing.map().graph().state_count()),
        parents_(arcs_.size()),
        shared_(arcs_.size()) {
    flood_.run(pricing, end, direction, limit);
    branches_ = flood_.tree();
    const std::vector<ArcId> arcs = Flood::arcs_of(branches_, pricing, direction);
    for (std::size_t i = 0; i < branches_.size(); ++i) {
      parents_[branches_[i].state] = branches_[i].parent;
      arcs_[branches_[i].state] = arcs[i];
    }
  }

  [[nodiscard]] const std::vector<Flood::Branch>& branches() const { return branches_; }
  [[nodiscard]] Cost cost(StateId state) const { return flood_.cost(state); }
  [[nodiscard]] ArcId arc(StateId state) const { return cost(state) < kUnreachable ? arcs_[state] : kNone; }
  [[nodiscard]] Cost shared(StateId state) const { return shared_[state]; }

  void count_shared(const BitSet& roads) {
    for (const auto& [state, parent, total] : branches_) {
      const bool common =
          parent != kNone && roads.contains(index(pricing_.whole(arcs_[state]).passage.road()));
      shared_[state] = parent == kNone ? 0 : shared_[parent] + (common ? total - cost(parent) : 0);
    }
  }

  // From the state towards the end.
  void append_way(StateId state, std::vector<Stretch>& way) const {
    for (; parents_[state] != kNone; state = parents_[state]) way.push_back(pricing_.whole(arcs_[state]));
    const auto anchor = std::ranges::find_if(
        anchors_, [&](const Anchor& a) { return a.state == state && a.cost == cost(state); });
    if (anchor->stretch) way.push_back(*anchor->stretch);
  }

 private:
  Pricing pricing_;
  std::vector<Anchor> anchors_;
  Flood flood_;
  std::vector<Flood::Branch> branches_;
  Zeroed<ArcId> arcs_;
  Zeroed<StateId> parents_;
  Zeroed<Cost> shared_;
};

}  // namespace

// Each arc off the outward tree gives a candidate: the best way to it, the arc, and the best way on.
// Only a part of it that covers the whole run along both trees can have a short cut.
void search_by_floods(const Router& router, const Route& best, Judge& judge) {
  const Pricing pricing = router.pricing();
  const Poll& poll = router.options().settings.limits.poll;
  const Graph& graph = pricing.map().graph();
  Tree out(pricing, best.from, Flood::Direction::outward, judge.longest(), poll);
  Tree in(pricing, best.to, Flood::Direction::inward, judge.longest(), poll);
  Zeroed<Cost> run_start(graph.state_count());
  std::vector<std::tuple<Cost, StateId, ArcId>> candidates;
  for (const auto& [state, parent, cost] : out.branches()) {
    const bool on_both = parent != kNone && in.arc(parent) == out.arc(state);
    run_start[state] = parent == kNone ? 0 : on_both ? run_start[parent] : out.cost(parent);
    for (const ArcId arc : graph.arcs(state)) {
      const StateId head = graph.heads[arc];
      const Cost there = cost + pricing.cost(arc);
      if (there + in.cost(head) > judge.longest()) continue;
      // The last arc to a goal ends a candidate even if it is on the tree, as the goal has several states.
      if (out.arc(head) == arc && in.arc(head) != kNone) continue;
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
    std::vector<Stretch> way{pricing.whole(arc)};
    out.append_way(tail, way);
    std::ranges::reverse(way);
    in.append_way(graph.heads[arc], way);
    if (!judge.differs(way, cost)) continue;
    judge.take(std::move(way));
    counted = false;
  }
}

}  // namespace roadstar::alternatives
