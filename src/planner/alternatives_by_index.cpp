#include "planner/alternatives_judge.hpp"
#include "planner/index_anchors.hpp"

namespace roadstar::alternatives {
namespace {

// On larger maps, candidates within this share of one that was refused are mostly small variations of it.
constexpr double kNearlyEqual = 0.005;
constexpr std::size_t kMostIndexTrials = 40;

}  // namespace

// Each state where the index's two searches meet gives a candidate: the best way to it and the best way on.
void search_by_index(Router& router, const Route& best, Judge& judge) {
  const Pricing pricing = router.pricing();
  const Graph& graph = pricing.map().graph();
  hierarchy::Query& query = router.index_query();
  const auto departures = pricing.departures(best.from);
  const auto arrivals = pricing.arrivals(best.to);
  const auto sources = for_index(departures, std::nullopt);
  const auto targets = for_index(arrivals, std::nullopt);

  BitSet tried(graph.state_count());
  for (const Stretch& stretch : best.stretches) {
    if (stretch.arc != kNone) tried.insert(graph.heads[stretch.arc]);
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
        way.push_back(pricing.whole(arc));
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
    while (kept > 0 && back + pricing.cost(before[kept - 1]) <= judge.shortest_detour() / 2)
      back += pricing.cost(before[--kept]);
    while (taken < after.size() && on + pricing.cost(after[taken]) <= judge.shortest_detour() / 2)
      on += pricing.cost(after[taken++]);
    const hierarchy::Anchor entry[] = {
        {kept > 0 ? graph.heads[before[kept - 1]] : sources[first.source].state}};
    const hierarchy::Anchor exit[] = {{taken > 0 ? graph.heads[after[taken - 1]] : via.state}};
    if (query.cost(entry, exit).cost == back + on) judge.take(way);
  }
}

}  // namespace roadstar::alternatives
