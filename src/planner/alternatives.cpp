#include "planner/alternatives.hpp"

#include "base/bit_set.hpp"
#include "map/flood.hpp"
#include "planner/index_anchors.hpp"

namespace roadstar {
namespace {

constexpr double kLongest = 1.3;
constexpr double kMostShared = 0.7;
// A detour is pointless if a part of the route that costs less than this share of the best has a short cut.
constexpr double kLocallyBest = 0.15;
// On a map this small two floods take microseconds, and they find more than the index does.
constexpr StateId kSmallMap = 2000;
// Up to this size they take some milliseconds, which is worth it when the index offers nothing.
constexpr StateId kCityMap = 200'000;
// On larger maps, candidates within this share of one that was refused are mostly small variations of it.
constexpr double kNearlyEqual = 0.005;
constexpr std::size_t kMostIndexTrials = 40;

Cost times(double factor, Cost cost) {
  return static_cast<Cost>(factor * static_cast<double>(cost) * (1 + 1e-15));
}

// Holds the routes taken so far, and judges candidates against them.
class Judge {
 public:
  Judge(const Pricing& pricing, Route& best, std::size_t count)
      : pricing_(pricing), best_(&best), count_(count), visited_(pricing.map().node_count()) {
    remember(best.stretches);
  }

  [[nodiscard]] bool satisfied() const { return best_->alternatives.size() >= count_; }
  [[nodiscard]] Cost longest() const { return times(kLongest, best_->cost); }
  [[nodiscard]] Cost shortest_detour() const { return times(kLocallyBest, best_->cost); }
  [[nodiscard]] const BitSet& latest_roads() const { return roads_.back(); }

  bool differs(std::span<const Stretch> way, Cost cost) {
    const auto shares_little = [&](const BitSet& roads) {
      Cost shared = 0;
      for (const Stretch& stretch : way)
        shared += roads.contains(index(stretch.passage.road())) ? pricing_.cost(stretch) : 0;
      return shared <= times(kMostShared, cost);
    };
    return cost > 0 && cost <= longest() && std::ranges::all_of(roads_, shares_little) && !has_loop(way);
  }

  void take(std::vector<Stretch> way) {
    remember(way);
    Route other{.map = best_->map,
                .metric = best_->metric,
                .algorithm = best_->algorithm,
                .heuristic = best_->heuristic,
                .from = best_->from,
                .to = best_->to};
    other.status = search::Status::found;
    other.follow(pricing_, std::move(way));
    if (other.cost == best_->cost) other.guarantee = 1;
    best_->alternatives.push_back(std::move(other));
  }

 private:
  void remember(std::span<const Stretch> way) {
    BitSet& roads = roads_.emplace_back(pricing_.map().road_count());
    for (const Stretch& stretch : way) roads.insert(index(stretch.passage.road()));
  }

  bool has_loop(std::span<const Stretch> way) {
    const RoadMap& map = pricing_.map();
    nodes_.clear();
    if (way.front().from == 0) nodes_.push_back(map.tail(way.front().passage));
    for (const Stretch& stretch : way) {
      if (stretch.to == 1) nodes_.push_back(map.head(stretch.passage));
    }
    const bool simple =
        std::ranges::all_of(nodes_, [&](NodeId node) { return visited_.insert(index(node)); });
    for (const NodeId node : nodes_) visited_.erase(index(node));
    // Leaving a point in mid-road and coming back over it is a loop too.
    const auto turns_back = [&](const Stretch& a, const Stretch& b) {
      return map.tail(a.passage) == map.head(b.passage) && (a.from > 0 || b.to < 1);
    };
    return !simple || std::ranges::adjacent_find(way, turns_back) != way.end();
  }

  Pricing pricing_;
  Route* best_;
  std::size_t count_;
  std::vector<BitSet> roads_;
  BitSet visited_;
  std::vector<NodeId> nodes_;
};

// The cheapest ways between one end of the trip and every state near enough.
class Tree {
 public:
  Tree(const Pricing& pricing, const Location& end, Flood::Direction direction, Cost limit)
      : pricing_(pricing),
        outward_(direction == Flood::Direction::outward),
        anchors_(outward_ ? pricing.departures(end) : pricing.arrivals(end)),
        arcs_(pricing.map().graph().state_count()),
        parents_(arcs_.size()),
        shared_(arcs_.size()) {
    flood_.run(pricing, end, direction, limit);
    branches_ = flood_.tree();
    for (const auto& [state, parent, cost] : branches_) {
      parents_[state] = parent;
      arcs_[state] = parent == kNone ? kNone
                     : outward_      ? pricing.cheapest_arc(parent, state)
                                     : pricing.cheapest_arc(state, parent);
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
  bool outward_;
  std::vector<Anchor> anchors_;
  Flood flood_;
  std::vector<Flood::Branch> branches_;
  Zeroed<ArcId> arcs_;
  Zeroed<StateId> parents_;
  Zeroed<Cost> shared_;
};

// Each arc off the outward tree gives a candidate: the best way to it, the arc, and the best way on.
// Only a part of it that covers the whole run along both trees can have a short cut.
void search_by_floods(const Pricing& pricing, const Route& best, Judge& judge) {
  const Graph& graph = pricing.map().graph();
  Tree out(pricing, best.from, Flood::Direction::outward, judge.longest());
  Tree in(pricing, best.to, Flood::Direction::inward, judge.longest());
  Zeroed<Cost> run_start(graph.state_count());
  std::vector<std::tuple<Cost, StateId, ArcId>> candidates;
  for (const auto& [state, parent, cost] : out.branches()) {
    const bool on_both = parent != kNone && in.arc(parent) == out.arc(state);
    run_start[state] = parent == kNone ? 0 : on_both ? run_start[parent] : out.cost(parent);
    for (ArcId arc = graph.first_arc[state]; arc < graph.first_arc[state + 1]; ++arc) {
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

}  // namespace

void add_alternatives(Router& router, Route& best, std::size_t count) {
  if (best.found() && (!best.optimal() || best.sought_alternatives)) {
    fail("--alternatives needs a route that is guaranteed best, and no --solutions; use --algorithm astar");
  }
  best.sought_alternatives = true;
  if (!best.found() || count == 0 || best.cost == 0) return;
  const Pricing pricing = router.pricing();
  Judge judge(pricing, best, count);
  const StateId states = pricing.map().graph().state_count();
  if (router.algorithm() == search::Algorithm::hierarchy && pricing.is_usual() && states > kSmallMap) {
    search_by_index(router, best, judge);
    if (!best.alternatives.empty() || states > kCityMap) return;
  }
  search_by_floods(pricing, best, judge);
}

}  // namespace roadstar
