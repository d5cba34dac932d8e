#include "planner/engines/index_engine.hpp"

namespace roadstar {
namespace {

// On larger maps, candidates within this share of one that was refused are mostly small variations of it.
constexpr double kNearlyEqual = 0.005;
constexpr std::size_t kMostIndexTrials = 40;

}  // namespace

// Each state where the index's two searches meet gives a candidate: the best way to it and the best way on.
void IndexEngine::offer_vias(const Weights& weights, const Route& best, alternatives::Judge& judge) {
  using namespace alternatives;

  const Graph& graph = weights.map().graph();
  hierarchy::Query& query = workspace_for(weights).query;
  const auto departures = weights.departures(best.from);
  const auto arrivals = weights.arrivals(best.to);
  const auto sources = for_index(weights.map(), departures, nullptr);
  const auto targets = for_index(weights.map(), arrivals, nullptr);

  BitSet tried(graph.state_count());
  for (const Stretch& stretch : best.stretches) {
    if (stretch.arc != kNoArc) tried.insert(graph.heads[stretch.arc]);
  }
  std::vector<ArcId> before, after;
  std::vector<Stretch> way;
  std::size_t trials = 0;
  Cost next_cost = 0;
  for (const hierarchy::Via& via : query.vias(sources, targets, kLongest)) {
    if (judge.satisfied() || trials > kMostIndexTrials * (best.alternatives.size() + 1)) return;
    if (via.cost < next_cost || tried.contains(via.state)) continue;
    ++trials;
    const hierarchy::Anchor middle[] = {{via.state}};
    const auto first = query.route(sources, middle, before);
    const auto second = query.route(middle, targets, after);
    way.clear();
    if (const auto& stretch = departures[first.source].stretch) way.push_back(*stretch);
    for (const auto* arcs : {&before, &after}) {
      for (const ArcId arc : *arcs) {
        way.push_back(weights.whole(arc));
        tried.insert(graph.heads[arc]);
      }
    }
    if (const auto& stretch = arrivals[second.target].stretch) way.push_back(*stretch);
    if (way.empty() || !judge.differs(way, first.cost + second.cost)) {
      if (graph.state_count() > kCityMap) next_cost = via.cost + times(kNearlyEqual, best.cost);
      continue;
    }

    // Both halves are cheapest ways, so only a part that spans the middle can have a short cut.
    Cost back = 0, on = 0;
    std::size_t kept = before.size(), taken = 0;
    while (kept > 0 && back + weights.cost(before[kept - 1]) <= judge.shortest_detour() / 2)
      back += weights.cost(before[--kept]);
    while (taken < after.size() && on + weights.cost(after[taken]) <= judge.shortest_detour() / 2)
      on += weights.cost(after[taken++]);
    const hierarchy::Anchor entry[] = {
        {kept > 0 ? graph.heads[before[kept - 1]] : sources[first.source].state}};
    const hierarchy::Anchor exit[] = {{taken > 0 ? graph.heads[after[taken - 1]] : via.state}};
    if (query.cost(entry, exit).cost == back + on) judge.take(way);
  }
}

}  // namespace roadstar
