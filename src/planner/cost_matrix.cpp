#include "planner/cost_matrix.hpp"

#include "base/parallel.hpp"
#include "map/snap.hpp"
#include "planner/companion_sums.hpp"
#include "planner/index_anchors.hpp"

namespace roadstar {
namespace {

// Building an index without labels takes about as long as this many floods of the whole map.
constexpr std::size_t kFloodsPerIndex = 250;

}  // namespace

CostMatrix::CostMatrix(const Atlas& atlas, const RouteOptions& options, std::span<const Location> targets,
                       std::size_t source_count, bool with_companion)
    : pricing_(atlas.map(), options.metric != nullptr ? *options.metric : atlas.metric(),
               &options.conditions),
      with_seconds_(with_companion && atlas.companion(metric()) != nullptr),
      limits_(&options.settings.limits),
      asked_(targets),
      targets_(targets) {
  for (std::size_t i = 0; i < targets.size(); ++i) {
    if (targets[i].choices) with_choices_.push_back(i);
  }
  if (!with_choices_.empty()) {
    chosen_ = choose_all(targets, 0);
    for (const std::size_t i : with_choices_) chosen_.push_back(targets[i].choice(1));
    targets = targets_ = chosen_;
  }
  if (const Metric* other = atlas.companion(metric())) second_.emplace(atlas.map(), *other);
  for (std::size_t i = 0; i < targets.size(); ++i) {
    anchors_.push_back(for_index(pricing_.arrivals(targets[i]), second_));
    for (const RoadPoint& on : targets[i].on_roads) targets_on_road_.emplace(on.road, i);
  }
  const bool worth_indexing = atlas.has_index(metric()) || source_count > kFloodsPerIndex;
  if (pricing_.is_usual() &&
      (options.algorithm ? options.algorithm == search::Algorithm::hierarchy : worth_indexing)) {
    index_ = &atlas.any_index(metric());
    prepared_ = hierarchy::Matrix(*index_).prepare(anchors_, with_seconds_);
    return;
  }
  has_exit_.emplace(atlas.map().graph().state_count());
  for (std::size_t i = 0; i < targets.size(); ++i) {
    for (const hierarchy::Anchor& anchor : anchors_[i]) {
      exits_.emplace(anchor.state, std::pair(i, anchor.cost));
      has_exit_->insert(anchor.state);
    }
  }
}

void CostMatrix::for_each_row(std::span<const Location> sources, unsigned threads,
                              const std::function<void(std::size_t, const Row&)>& visit) {
  if (workers_.size() < thread_count(threads)) workers_.resize(thread_count(threads));
  parallel_for(sources.size(), threads, [&](unsigned worker, std::size_t source) {
    if (limits_->poll) limits_->poll();
    fill_with_choices(workers_[worker], sources[source]);
    visit(source, workers_[worker].row);
  });
}

// Each cell takes the nearest choices that have a route, as a single route does.
void CostMatrix::fill_with_choices(Worker& worker, const Location& source) const {
  Row& row = worker.row;
  if (source.choices) {
    fill(worker, source.choice(0));
    std::swap(row, worker.from_nearest);
    fill(worker, source.choice(1));
  } else {
    fill(worker, source);
  }
  const auto take = [&](std::size_t cell, const Row& from, std::size_t column) {
    if (from.costs[column] >= kUnreachable) return false;
    row.costs[cell] = from.costs[column];
    if (with_seconds_) row.seconds[cell] = from.seconds[column];
    return true;
  };
  for (std::size_t i = 0; source.choices && i < asked_.size(); ++i) {
    if (!asked_[i].choices) take(i, worker.from_nearest, i);
  }
  for (std::size_t second = asked_.size(); const std::size_t cell : with_choices_) {
    for (const auto& [start, end] : choices_for(source, asked_[cell])) {
      if (take(cell, source.choices && start == 0 ? worker.from_nearest : row, end == 0 ? cell : second))
        break;
    }
    ++second;
  }
  row.costs.resize(asked_.size());
  if (with_seconds_) row.seconds.resize(asked_.size());
}

void CostMatrix::fill(Worker& worker, const Location& source) const {
  auto& [costs, seconds] = worker.row;
  costs.resize(targets_.size());
  seconds.resize(with_seconds_ ? targets_.size() : 0);
  if (index_ != nullptr) {
    if (!worker.index) worker.index.emplace(*index_);
    worker.index->fill_row(for_index(pricing_.departures(source), second_), prepared_, costs, seconds);
  } else {
    fill_by_flood(worker, source);
  }
  for (const RoadPoint& on : source.on_roads) {
    for (auto [entry, end] = targets_on_road_.equal_range(on.road); entry != end; ++entry) {
      const auto direct = pricing_.along_one_road(source, targets_[entry->second]);
      if (!direct || pricing_.cost(*direct) > costs[entry->second]) continue;
      costs[entry->second] = pricing_.cost(*direct);
      if (with_seconds_) seconds[entry->second] = second_->cost(*direct);
    }
  }
  for (std::size_t i = 0; i < seconds.size(); ++i)
    seconds[i] = costs[i] < kUnreachable ? seconds[i] : kUnreachable;
}

// Floods no further than the farthest target that can be reached.
void CostMatrix::flood_to_targets(Flood& flood, const Location& source) const {
  auto waiting = std::ranges::count_if(targets_, [&](const Location& target) {
    return !source.is_nowhere() && !target.is_nowhere() && in_one_part(pricing_.map(), source, target);
  });
  BitSet touched(targets_.size());
  Cost farthest = 0;
  flood.run(pricing_, source, Flood::Direction::outward, [&](StateId state, Cost cost) {
    if (!has_exit_->contains(state)) return waiting == 0 && cost > farthest;
    for (auto [exit, end] = exits_.equal_range(state); exit != end; ++exit) {
      if (!touched.insert(exit->second.first)) continue;
      --waiting;
      farthest = std::max(farthest, cost + exit->second.second);
    }
    return false;
  });
}

void CostMatrix::fill_by_flood(Worker& worker, const Location& source) const {
  Flood& flood = worker.flood ? *worker.flood : worker.flood.emplace(limits_->poll);
  flood_to_targets(flood, source);
  if (with_seconds_)
    sum_companion(flood, pricing_, second_, source, Flood::Direction::outward, worker.seconds);
  for (std::size_t i = 0; i < targets_.size(); ++i) {
    Cost& best = worker.row.costs[i] = kUnreachable;
    for (const hierarchy::Anchor& anchor : anchors_[i]) {
      if (flood.cost(anchor.state) + anchor.cost >= best) continue;
      best = flood.cost(anchor.state) + anchor.cost;
      if (with_seconds_) worker.row.seconds[i] = worker.seconds[anchor.state] + anchor.second;
    }
  }
}

}  // namespace roadstar
