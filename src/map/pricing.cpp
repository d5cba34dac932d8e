#include "map/pricing.hpp"

namespace roadstar {

Cost Pricing::cost_of_part(const Stretch& stretch) const {
  const Cost full = metric_->cost(stretch.passage) + (is_usual() ? 0 : conditions_->delay(stretch.passage));
  // Rounding the two offsets, and not their difference, makes the parts of a road add up to the whole.
  const auto offset = [&](double fraction) -> Cost {
    return fraction >= 1 ? full : std::min<Cost>(full, std::llrint(fraction * static_cast<double>(full)));
  };
  return offset(stretch.to) - offset(stretch.from) + map_->turn_cost(*metric_, stretch.arc);
}

Cost Pricing::cost(std::span<const Stretch> stretches) const {
  Cost total = 0;
  for (const Stretch& stretch : stretches) total += cost(stretch);
  return total;
}

ArcId Pricing::cheapest_arc(StateId tail, StateId head) const {
  const Graph& graph = map_->graph();
  ArcId best = kNone;
  for (const ArcId arc : graph.arcs(tail)) {
    if (graph.heads[arc] == head && (best == kNone || cost(arc) < cost(best))) best = arc;
  }
  return best;
}

ArcId Pricing::first_arc_of(Passage passage) const {
  const Topology& topology = map_->topology();
  const StateId tail = topology.node_states[index(map_->tail(passage))];
  for (const ArcId arc : topology.graph.arcs(tail)) {
    if (topology.passages[arc] == passage) return arc;
  }
  return kNone;
}

template <class Visit>
void Pricing::for_each_open_passage(const Location& location, Visit visit) const {
  if (location.at_node()) return;
  for (const auto& [road, fraction] : location.on_roads) {
    if (!is_usual() && conditions_->closes(*map_, road)) continue;
    for (const bool backward : {false, true}) {
      const Passage passage = Passage::of(road, backward);
      const bool fits = location.approach == kNone || map_->topology().passages[location.approach] == passage;
      if (fits && map_->road(road).open(backward)) visit(passage, backward ? 1 - fraction : fraction);
    }
  }
}

std::vector<Anchor> Pricing::departures(const Location& from) const {
  const Topology& topology = map_->topology();
  const bool stopped = from.approach != kNone;
  if (from.at_node())
    return {{stopped ? topology.after_stop(from.approach) : topology.node_states[index(from.node)]}};
  std::vector<Anchor> anchors;
  for_each_open_passage(from, [&](Passage passage, double fraction) {
    const Stretch rest{passage, kNone, fraction, 1};
    const ArcId arc = stopped ? from.approach : first_arc_of(passage);
    if (arc == kNone) return;
    const StateId head = topology.graph.heads[arc];
    anchors.push_back({stopped ? topology.after_stop(head) : head, cost(rest), rest});
  });
  return anchors;
}

std::vector<Anchor> Pricing::arrivals(const Location& to) const {
  const Topology& topology = map_->topology();
  const bool any = to.approach == kNone;
  if (to.at_node() && !any) return {{to.approach}};
  std::vector<Anchor> anchors;
  if (to.at_node()) {
    for (auto [state, end] = topology.states_of(to.node); state < end; ++state) anchors.push_back({state});
  }
  for_each_open_passage(to, [&](Passage passage, double fraction) {
    for (auto [tail, end] = topology.states_of(map_->tail(passage)); tail < end; ++tail) {
      for (const ArcId arc : topology.graph.arcs(tail)) {
        const Stretch start{passage, arc, 0, fraction};
        if (any ? topology.passages[arc] == passage : arc == to.approach)
          anchors.push_back({tail, cost(start), start});
      }
    }
  });
  return anchors;
}

std::optional<Stretch> Pricing::along_one_road(const Location& from, const Location& to) const {
  std::optional<Stretch> best;
  for_each_open_passage(from, [&](Passage leaving, double start) {
    for_each_open_passage(to, [&](Passage arriving, double end) {
      const Stretch stretch{leaving, kNone, start, end};
      if (leaving != arriving || start > end || (best && cost(stretch) >= cost(*best))) return;
      // Staying on a road keeps the history with which the trip came onto it.
      if (to.approach != kNone &&
          to.approach != (from.approach != kNone ? from.approach : first_arc_of(leaving)))
        return;
      best = stretch;
    });
  });
  return best;
}

void append_points(const RoadMap& map, const Stretch& stretch, std::vector<geo::Point>& line) {
  const auto append = [&](geo::Point point) {
    if (point.known() && (line.empty() || line.back() != point)) line.push_back(point);
  };
  if (stretch.from > 0 || stretch.to < 1) {
    std::ranges::for_each(geo::cut(map.surface(), map.line(stretch.passage), stretch.from, stretch.to),
                          append);
    return;
  }
  const auto inner = map.shape(stretch.passage.road());
  append(map.point(map.tail(stretch.passage)));
  if (stretch.passage.backward()) {
    std::for_each(inner.rbegin(), inner.rend(), append);
  } else {
    std::ranges::for_each(inner, append);
  }
  append(map.point(map.head(stretch.passage)));
}

}  // namespace roadstar
