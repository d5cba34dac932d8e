#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "map/road_map.hpp"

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

}  // namespace roadstar
