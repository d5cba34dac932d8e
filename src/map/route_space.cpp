#include "map/route_space.hpp"

namespace roadstar {

RouteSpace::RouteSpace(const Pricing& pricing, const Location& from, const Location& to)
    : pricing_(pricing),
      graph_(&pricing.map().graph()),
      narrow_costs_(pricing.usual_costs().narrow.data()),
      start_(mid_road_start()),
      ordinary_below_(pricing.is_usual() && pricing.usual_costs().wide.empty() ? graph_->state_count() : 0) {
  for (const Anchor& anchor : pricing.departures(from)) {
    if (anchor.stretch) {
      links_.push_back({start_, anchor.state, anchor.cost, *anchor.stretch});
    } else {
      start_ = anchor.state;
    }
  }

  const auto exits = pricing.arrivals(to);
  if (to.at_node()) {
    first_goal_ = exits.front().state;
    goal_count_ = exits.size();
    return;
  }
  first_goal_ = mid_road_goal();
  goal_count_ = 1;
  if (const auto direct = pricing.along_one_road(from, to)) {
    links_.push_back({start_, first_goal_, pricing.cost(*direct), *direct});
  }
  if (exits.empty()) return;
  for (const Anchor& exit : exits) links_.push_back({exit.state, first_goal_, exit.cost, *exit.stretch});
  const auto [lowest, highest] = std::ranges::minmax(exits, {}, &Anchor::state);
  first_exit_ = lowest.state;
  exit_span_ = highest.state - lowest.state + 1;
}

RouteSpace::Successors RouteSpace::unusual_successors(StateId state) const {
  Successors successors;
  if (state < graph_->state_count()) {
    for (auto [edge, end] = out_edges(state, *graph_); edge != end; ++edge) {
      const Cost cost = pricing_.cost(edge->arc);
      if (cost < kUnreachable) successors.emplace_back(target(*edge, *graph_), cost);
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
                                            : pricing_.whole(pricing_.cheapest_arc(path[i - 1], path[i])));
  }
  return stretches;
}

}  // namespace roadstar
