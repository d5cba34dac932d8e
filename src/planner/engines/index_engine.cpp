#include "planner/engines/index_engine.hpp"

#include "hierarchy/matrix.hpp"

namespace roadstar {
namespace {

class IndexTable : public CostTable {
 public:
  IndexTable(const Weights& weights, const hierarchy::Hierarchy& index, std::span<const Location> targets,
             bool with_companion)
      : weights_(weights), index_(index), second_(weights.map().companion(weights.metric())) {
    std::vector<std::vector<hierarchy::Anchor>> anchors;
    anchors.reserve(targets.size());
    for (const Location& target : targets)
      anchors.push_back(for_index(weights.map(), weights.arrivals(target), second_));
    targets_ = hierarchy::Matrix(index).prepare(anchors, with_companion);
  }

  void reserve(unsigned workers) override {
    workers_.resize(std::max<std::size_t>(workers, workers_.size()));
  }

  void fill_row(unsigned worker, const Location& source, std::span<Cost> costs,
                std::span<Cost> seconds) override {
    if (!workers_[worker]) workers_[worker].emplace(index_);
    workers_[worker]->fill_row(for_index(weights_.map(), weights_.departures(source), second_), targets_,
                               costs, seconds);
  }

 private:
  const Weights& weights_;
  const hierarchy::Hierarchy& index_;
  const Metric* second_;
  hierarchy::Targets targets_;
  std::vector<std::optional<hierarchy::Matrix>> workers_;
};

}  // namespace

IndexEngine::Workspace& IndexEngine::workspace_for(const Weights& weights) {
  const hierarchy::Hierarchy& index = weights.index(atlas().threads(), atlas().messages());
  if (const auto known = workspaces_.find(&index); known != workspaces_.end()) return known->second;
  const RoadMap& map = weights.map();
  return workspaces_
      .emplace(&index,
               Workspace{{map.graph(), index}, hierarchy::Potential(index), map.companion(weights.metric())})
      .first->second;
}

std::unique_ptr<CostTable> IndexEngine::table(const Query& query, std::span<const Location> targets,
                                              bool with_companion) {
  return std::make_unique<IndexTable>(query.weights,
                                      query.weights.index(atlas().threads(), atlas().messages(), false),
                                      targets, with_companion);
}

void IndexEngine::offer_alternatives(const Query& query, const Route& best, alternatives::Judge& judge) {
  offer_vias(query.weights, best, judge);
  if (best.alternatives.empty() && best.map->graph().state_count() <= alternatives::kCityMap)
    SearchEngine::offer_alternatives(query, best, judge);
}

void IndexEngine::route(const Query& query, Route& route, bool with_roads) {
  const Weights& weights = query.weights;
  auto& [index, potential, second] = workspace_for(weights);
  const auto departures = weights.departures(route.from);
  const auto arrivals = weights.arrivals(route.to);
  const auto sources = for_index(weights.map(), departures, second);
  const auto targets = for_index(weights.map(), arrivals, second);
  route.guarantee = 1;
  with_roads = with_roads || !weights.is_usual();
  const auto answer = with_roads ? index.route(sources, targets, arcs_) : index.cost(sources, targets);
  // Changes only raise costs, so a best route that they leave alone is still the best.
  const auto is_affected = [&](ArcId arc) { return weights.cost(arc) != weights.usual_costs()[arc]; };
  if (!weights.is_usual() && answer.cost < kUnreachable && std::ranges::any_of(arcs_, is_affected)) {
    route.heuristic = HeuristicKind::hierarchy;
    potential.aim(targets);
    return search_guided(query, route, potential);
  }

  route.expanded = answer.expanded;
  route.generated = answer.generated;
  if (answer.expanded > query.request.settings.limits.max_expansions.value_or(answer.expanded)) {
    route.status = search::Status::stopped;
    return;
  }
  const auto direct = weights.along_one_road(route.from, route.to);
  if (direct && weights.cost(*direct) <= answer.cost) {
    route.follow(weights, {*direct});
  } else if (answer.cost >= kUnreachable) {
    return;
  } else if (with_roads) {
    std::vector<Stretch> way;
    way.reserve(arcs_.size() + 2);
    if (const auto& first = departures[answer.source].stretch) way.push_back(*first);
    for (const ArcId arc : arcs_) way.push_back(weights.whole(arc));
    if (const auto& last = arrivals[answer.target].stretch) way.push_back(*last);
    route.follow(weights, std::move(way));
  } else {
    route.cost = answer.cost;
    route.companion = {second, answer.second};
  }
  route.status = search::Status::found;
}

}  // namespace roadstar
