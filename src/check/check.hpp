#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "map/road_map.hpp"
#include "weights/estimates.hpp"

namespace roadstar {

// One kind of fault that a map has, with each place that has it.
struct Finding {
  struct Spot {
    geo::Point point;  // may be unknown
    std::string text;
  };

  std::string_view kind;  // for programs, such as "separate_parts"
  std::string title;
  std::string remedy;
  bool error = false;  // it breaks routes; a warning may be as the map's maker meant it
  std::size_t count = 0;
  std::vector<Spot> spots;  // the first kMostSpots

  static constexpr std::size_t kMostSpots = 100'000;

  template <class Describe>
  void add(geo::Point point, const Describe& describe) {
    if (++count <= kMostSpots) spots.push_back({point, describe()});
  }
};

// The kinds that the map has, errors first. Ends nearly touch within `gap`: by default 5 m, or on a
// plane a two-thousandth of the map's diagonal.
std::vector<Finding> check_map(const RoadMap& map, const Metric& metric, std::optional<double> gap,
                               unsigned threads);

// What is wrong with a table of estimates. Each list has its worst case first.
struct EstimatesCheck {
  // A road along which the estimate falls by more than the road costs.
  struct Drop {
    NodeId from, to;
    Cost before, after, road;
  };

  const RoadMap* map;
  const Metric* metric;
  NodeId goal;
  std::size_t unlisted;  // nodes that count as 0 for want of an estimate
  std::vector<EstimateTable::Overestimate> overestimates;
  std::vector<Drop> drops;

  [[nodiscard]] bool admissible() const { return overestimates.empty(); }
  [[nodiscard]] bool consistent() const { return admissible() && drops.empty(); }
};

// A table that names no goal is for its one town with the estimate 0; this fails if there is not just one.
EstimatesCheck check_estimates(const RoadMap& map, const Metric& metric, Estimates estimates);

}  // namespace roadstar
