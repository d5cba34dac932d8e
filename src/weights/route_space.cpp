#include "weights/route_space.hpp"

namespace roadstar {

RouteSpace::RouteSpace(const Weights& weights, const Location& from, const Location& to, bool packed)
    : weights_(weights),
      graph_(&weights.map().graph()),
      narrow_costs_(weights.usual_costs().narrow.data()),
      start_(mid_road_start()),
      ordinary_below_(weights.usual_costs().wide.empty() ? graph_->state_count() : 0) {
  if (!weights.is_usual()) mark_changes();
  if (packed && ordinary_below_ > 0) {
    packed_ = weights.packed().successors.data();
    degrees_ = weights.packed().degrees.data();
  }
  for (const Anchor& anchor : weights.departures(from)) {
    if (anchor.stretch) {
      links_.push_back({start_, anchor.state, anchor.cost, *anchor.stretch});
    } else {
      start_ = anchor.state;
    }
  }

  const auto exits = weights.arrivals(to);
  if (to.at_node()) {
    first_goal_ = exits.front().state;
    goal_count_ = exits.size();
    return;
  }
  first_goal_ = mid_road_goal();
  goal_count_ = 1;
  if (const auto direct = weights.along_one_road(from, to)) {
    links_.push_back({start_, first_goal_, weights.cost(*direct), *direct});
  }
  for (const Anchor& exit : exits) {
    links_.push_back({exit.state, first_goal_, exit.cost, *exit.stretch});
    mark_unusual(exit.state);
  }
}

void RouteSpace::mark_unusual(StateId state) {
  const std::uint32_t end = marked_span_ == 0 ? state + 1 : std::max(state + 1, first_marked_ + marked_span_);
  first_marked_ = marked_span_ == 0 ? index(state) : std::min<std::uint32_t>(state, first_marked_);
  marked_span_ = end - first_marked_;
  marks_.set(state % kMarks);
}

void RouteSpace::mark_changes() {
  const Changes& changes = weights_.changes();
  if (changes.closed_flags != 0 || !changes.closed_nodes.empty() ||
      changes.closed_roads.size() + changes.delays.size() > kMarks / 8) {
    ordinary_below_ = 0;
    return;
  }
  const auto mark_ends = [&](RoadId id) {
    for (const NodeId node : {weights_.map().road(id).from, weights_.map().road(id).to}) {
      for (auto [state, end] = weights_.map().topology().states_of(node); state < end; ++state)
        mark_unusual(state);
    }
  };
  std::ranges::for_each(changes.closed_roads, mark_ends);
  for (const auto& [code, delay] : changes.delays) mark_ends(DirectedRoad{code}.road());
}

RouteSpace::Successors RouteSpace::unusual_successors(StateId state) const {
  Successors successors;
  if (state < graph_->state_count()) {
    for (const ArcId arc : graph_->arcs(state)) {
      const Cost cost = weights_.cost(arc);
      if (cost < kUnreachable) successors.emplace_back(graph_->heads[arc], cost);
    }
  }
  for (const Link& link : links_) {
    if (link.from == state) successors.emplace_back(link.to, link.cost);
  }
  return successors;
}

std::vector<Stretch> RouteSpace::stretches(std::span<const StateId> path) const {
  std::vector<Stretch> stretches;
  stretches.reserve(path.size());
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Link* cheapest = nullptr;
    for (const Link& link : links_) {
      const bool joins = link.from == path[i - 1] && link.to == path[i];
      if (joins && (cheapest == nullptr || link.cost < cheapest->cost)) cheapest = &link;
    }
    stretches.push_back(cheapest != nullptr ? cheapest->stretch
                                            : weights_.whole(weights_.cheapest_arc(path[i - 1], path[i])));
  }
  return stretches;
}

}  // namespace roadstar
