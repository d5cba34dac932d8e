#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "base/bit_set.hpp"
#include "hierarchy/matrix.hpp"
#include "map/flood.hpp"
#include "planner/atlas.hpp"
#include "planner/route_options.hpp"

namespace roadstar {

// The costs from any sources to a fixed list of targets, a row at a time. Each equals the single route's.
class CostMatrix {
 public:
  struct Row {
    std::vector<Cost> costs;    // kUnreachable where there is no route
    std::vector<Cost> seconds;  // the companion cost along the same routes, if asked for
  };

  // The atlas, the options and the targets must outlive this. It builds the index if `source_count` rows
  // repay that. `with_companion` is ignored where the cost has none.
  CostMatrix(const Atlas& atlas, const RouteOptions& options, std::span<const Location> targets,
             std::size_t source_count, bool with_companion = false);

  [[nodiscard]] const Metric& metric() const { return pricing_.metric(); }
  [[nodiscard]] const RoadMap& map() const { return pricing_.map(); }
  [[nodiscard]] const Metric* companion() const { return with_seconds_ ? &second_->metric() : nullptr; }

  // Calls visit(number of the source, its row) from up to `threads` threads at once.
  void for_each_row(std::span<const Location> sources, unsigned threads,
                    const std::function<void(std::size_t, const Row&)>& visit);

 private:
  struct Worker {
    Row row;
    std::optional<hierarchy::Matrix> index;
    std::optional<Flood> flood;
    Zeroed<Cost> seconds;  // per state
    Row from_nearest;      // of a source that has choices
  };

  void fill_with_choices(Worker& worker, const Location& source) const;
  void fill(Worker& worker, const Location& source) const;
  void fill_by_flood(Worker& worker, const Location& source) const;
  void flood_to_targets(Flood& flood, const Location& source) const;

  Pricing pricing_;
  std::optional<Pricing> second_;
  bool with_seconds_;
  const search::Limits* limits_;
  std::span<const Location> asked_;
  std::vector<std::size_t> with_choices_;  // those of them that have any
  std::vector<Location> chosen_;  // if there are such: each target's first choice, and then their second ones
  std::span<const Location> targets_;  // one of the two lists
  std::vector<std::vector<hierarchy::Anchor>> anchors_;
  std::unordered_multimap<RoadId, std::size_t> targets_on_road_;
  const hierarchy::Hierarchy* index_ = nullptr;
  hierarchy::Targets prepared_;
  // For floods: the targets that each state leads to, with the cost left.
  std::unordered_multimap<StateId, std::pair<std::size_t, Cost>> exits_;
  std::optional<BitSet> has_exit_;
  std::vector<Worker> workers_;
};

}  // namespace roadstar
