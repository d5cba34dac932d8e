#pragma once

#include "planner/queries/planner.hpp"

namespace roadstar {

// The costs from any sources to a fixed list of targets, a row at a time. Each equals the single route's.
class CostMatrix {
 public:
  struct Row {
    std::vector<Cost> costs;    // kUnreachable where there is no route
    std::vector<Cost> seconds;  // the companion cost along the same routes, if asked for
  };

  // The planner's query and the targets must outlive this. It builds the index if `source_count` rows
  // repay that. `with_companion` is ignored where the cost has none.
  CostMatrix(Planner& planner, std::span<const Location> targets, std::size_t source_count,
             bool with_companion = false);

  [[nodiscard]] const Metric& metric() const { return query_.weights.metric(); }
  [[nodiscard]] const RoadMap& map() const { return query_.weights.map(); }
  [[nodiscard]] const Metric* companion() const { return companion_; }

  // Calls visit(number of the source, its row) from up to `threads` threads at once.
  void for_each_row(std::span<const Location> sources, unsigned threads,
                    const std::function<void(std::size_t, const Row&)>& visit);

 private:
  struct Worker {
    Row row;
    Row from_nearest;  // of a source that has choices
  };

  void fill_with_choices(unsigned worker, const Location& source);
  void fill(unsigned worker, const Location& source, Row& row) const;

  const Query& query_;
  const Metric* companion_;
  std::span<const Location> asked_;
  std::vector<std::size_t> with_choices_;  // those of them that have any
  std::vector<Location> chosen_;  // if there are such: each target's first choice, and then their second ones
  std::span<const Location> targets_;  // one of the two lists
  std::unordered_multimap<RoadId, std::size_t> targets_on_road_;
  std::unique_ptr<CostTable> table_;
  std::vector<Worker> workers_;
};

}  // namespace roadstar
