#include "planner/queries/cost_matrix.hpp"

#include "base/parallel.hpp"
#include "map/geometry/snap.hpp"

namespace roadstar {

CostMatrix::CostMatrix(Planner& planner, std::span<const Location> targets, std::size_t source_count,
                       bool with_companion)
    : query_(planner.query()),
      companion_(with_companion ? map().companion(metric()) : nullptr),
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
  for (std::size_t i = 0; i < targets.size(); ++i) {
    for (const RoadPoint& on : targets[i].on_roads) targets_on_road_.emplace(on.road, i);
  }
  table_ =
      planner.engine_for(Engines::Job::table, source_count).table(query_, targets, companion_ != nullptr);
}

void CostMatrix::for_each_row(std::span<const Location> sources, unsigned threads,
                              const std::function<void(std::size_t, const Row&)>& visit) {
  if (workers_.size() < thread_count(threads)) workers_.resize(thread_count(threads));
  table_->reserve(thread_count(threads));
  parallel_for(sources.size(), threads, [&](unsigned worker, std::size_t source) {
    if (query_.poll()) query_.poll()();
    fill_with_choices(worker, sources[source]);
    visit(source, workers_[worker].row);
  });
}

// Each cell takes the nearest choices that have a route, as a single route does.
void CostMatrix::fill_with_choices(unsigned worker, const Location& source) {
  Row& row = workers_[worker].row;
  Row& from_nearest = workers_[worker].from_nearest;
  if (source.choices) {
    fill(worker, source.choice(0), from_nearest);
    fill(worker, source.choice(1), row);
  } else {
    fill(worker, source, row);
  }
  const auto take = [&](std::size_t cell, const Row& from, std::size_t column) {
    if (from.costs[column] >= kUnreachable) return false;
    row.costs[cell] = from.costs[column];
    if (companion_ != nullptr) row.seconds[cell] = from.seconds[column];
    return true;
  };
  for (std::size_t i = 0; source.choices && i < asked_.size(); ++i) {
    if (!asked_[i].choices) take(i, from_nearest, i);
  }
  for (std::size_t second = asked_.size(); const std::size_t cell : with_choices_) {
    for (const auto& [start, end] : choices_for(source, asked_[cell])) {
      if (take(cell, source.choices && start == 0 ? from_nearest : row, end == 0 ? cell : second)) break;
    }
    ++second;
  }
  row.costs.resize(asked_.size());
  if (companion_ != nullptr) row.seconds.resize(asked_.size());
}

void CostMatrix::fill(unsigned worker, const Location& source, Row& row) const {
  auto& [costs, seconds] = row;
  costs.resize(targets_.size());
  seconds.resize(companion_ != nullptr ? targets_.size() : 0);
  table_->fill_row(worker, source, costs, seconds);
  for (const RoadPoint& on : source.on_roads) {
    for (auto [entry, end] = targets_on_road_.equal_range(on.road); entry != end; ++entry) {
      const auto direct = query_.weights.along_one_road(source, targets_[entry->second]);
      if (!direct || query_.weights.cost(*direct) > costs[entry->second]) continue;
      costs[entry->second] = query_.weights.cost(*direct);
      if (companion_ != nullptr) seconds[entry->second] = map().cost(*companion_, *direct);
    }
  }
  for (std::size_t i = 0; i < seconds.size(); ++i)
    seconds[i] = costs[i] < kUnreachable ? seconds[i] : kUnreachable;
}

}  // namespace roadstar
