#include "weights/weights.hpp"

#include "hierarchy/build.hpp"

namespace roadstar {

bool Weights::Derived::sound(const Graph& graph) const {
  const auto is_slope = [](double value) { return value >= 0 && value <= kSteepest; };
  const Calibration* terms = calibration.peek();
  return (arcs.peek() == nullptr || arcs.peek()->sound(graph.arc_count())) &&
         (terms == nullptr ||
          (is_slope(terms->safe) && is_slope(terms->scale) && is_slope(terms->plain) && terms->slack >= 0)) &&
         (index.peek() == nullptr || index.peek()->is_sound(graph));
}

Weights::Weights(const RoadMap& map, const Metric& metric, Derived derived)
    : map_(&map), metric_(&metric), derived_(std::move(derived)), usual_(&derived_.arcs.get([&] {
        return pack_costs(map.graph().arc_count(),
                          [&](std::uint32_t arc) { return map.cost(metric, ArcId{arc}); });
      })) {}

Weights Weights::with(Changes changes) const {
  Weights changed = *this;
  changed.changes_ = changes.empty() ? nullptr : std::make_shared<const Changes>(std::move(changes));
  return changed;
}

const PackedGraph& Weights::packed() const {
  return derived_.packed.get([&] { return PackedGraph::of(map_->graph(), *usual_); });
}

const hierarchy::Hierarchy& Weights::index(unsigned threads, const Messages& messages,
                                           bool needs_labels) const {
  const bool labelled = needs_labels || has_index();
  return (labelled ? derived_.index : derived_.unlabelled_index).get([&] {
    hierarchy::BuildOptions options{.threads = threads};
    if (!labelled) options.label_bytes_per_state = 0;
    std::optional<Weights> second;
    if (const Metric* companion = map_->companion(*metric_))
      options.second = &second.emplace(*map_, *companion).usual_costs();
    options.progress = [&](double done) { messages.progress("building the index", done); };
    return hierarchy::build(map_->graph(), *usual_, options);
  });
}

ArcId Weights::cheapest_arc(StateId tail, StateId head) const {
  const Graph& graph = map_->graph();
  ArcId best = kNoArc;
  for (const ArcId arc : graph.arcs(tail)) {
    if (graph.heads[arc] == head && (best == kNoArc || cost(arc) < cost(best))) best = arc;
  }
  return best;
}

ArcId Weights::first_arc_of(DirectedRoad directed_road) const {
  const Topology& topology = map_->topology();
  const StateId tail = topology.node_states[roadstar::index(map_->tail(directed_road))];
  for (const ArcId arc : topology.graph.arcs(tail)) {
    if (topology.directed_roads[arc] == directed_road) return arc;
  }
  return kNoArc;
}

template <class Visit>
void Weights::for_each_open_directed_road(const Location& location, Visit visit) const {
  if (location.at_node()) return;
  for (const auto& [road, fraction] : location.on_roads) {
    if (closes(road)) continue;
    for (const bool backward : {false, true}) {
      const DirectedRoad directed_road = DirectedRoad::of(road, backward);
      const bool fits =
          location.approach == kNone || map_->topology().directed_roads[location.approach] == directed_road;
      if (fits && map_->road(road).open(backward)) visit(directed_road, backward ? 1 - fraction : fraction);
    }
  }
}

std::vector<Anchor> Weights::departures(const Location& from) const {
  const Topology& topology = map_->topology();
  const bool stopped = from.approach != kNone;
  if (from.at_node())
    return {{stopped ? topology.after_stop(StateId{from.approach})
                     : topology.node_states[roadstar::index(from.node)]}};
  std::vector<Anchor> anchors;
  for_each_open_directed_road(from, [&](DirectedRoad directed_road, double fraction) {
    const Stretch rest{directed_road, kNoArc, fraction, 1};
    const ArcId arc = stopped ? ArcId{from.approach} : first_arc_of(directed_road);
    if (arc == kNoArc) return;
    const StateId head = topology.graph.heads[arc];
    anchors.push_back({stopped ? topology.after_stop(head) : head, cost(rest), rest});
  });
  return anchors;
}

std::vector<Anchor> Weights::arrivals(const Location& to) const {
  const Topology& topology = map_->topology();
  const bool any = to.approach == kNone;
  if (to.at_node() && !any) return {{StateId{to.approach}}};
  std::vector<Anchor> anchors;
  if (to.at_node()) {
    for (auto [state, end] = topology.states_of(to.node); state < end; ++state) anchors.push_back({state});
  }
  for_each_open_directed_road(to, [&](DirectedRoad directed_road, double fraction) {
    for (auto [tail, end] = topology.states_of(map_->tail(directed_road)); tail < end; ++tail) {
      for (const ArcId arc : topology.graph.arcs(tail)) {
        const Stretch start{directed_road, arc, 0, fraction};
        if (any ? topology.directed_roads[arc] == directed_road : arc == to.approach)
          anchors.push_back({tail, cost(start), start});
      }
    }
  });
  return anchors;
}

std::optional<Stretch> Weights::along_one_road(const Location& from, const Location& to) const {
  std::optional<Stretch> best;
  for_each_open_directed_road(from, [&](DirectedRoad leaving, double start) {
    for_each_open_directed_road(to, [&](DirectedRoad arriving, double end) {
      const Stretch stretch{leaving, kNoArc, start, end};
      if (leaving != arriving || start > end || (best && cost(stretch) >= cost(*best))) return;
      // Staying on a road keeps the history with which the trip came onto it.
      if (to.approach != kNone &&
          to.approach != (from.approach != kNone ? ArcId{from.approach} : first_arc_of(leaving)))
        return;
      best = stretch;
    });
  });
  return best;
}

std::vector<hierarchy::Anchor> for_index(const RoadMap& map, std::span<const Anchor> anchors,
                                         const Metric* second) {
  std::vector<hierarchy::Anchor> converted;
  converted.reserve(anchors.size());
  for (const Anchor& anchor : anchors)
    converted.push_back({anchor.state, anchor.cost,
                         second != nullptr && anchor.stretch ? map.cost(*second, *anchor.stretch) : 0});
  return converted;
}

}  // namespace roadstar
