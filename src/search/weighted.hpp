#pragma once

#include <algorithm>

#include "base/cost.hpp"

namespace roadstar::search {

// Weighted A*. It has no pathmax: an f that falls on the way to the goal is what makes it quick.
struct WeightedPriority {
  static constexpr bool kReopens = true;
  double weight;

  Cost operator()(Cost g, Cost h, Cost /*parent_f*/) const {
    const double extra = std::min((weight - 1) * static_cast<double>(h), static_cast<double>(kUnreachable));
    return g + h + static_cast<Cost>(extra);
  }
};

}  // namespace roadstar::search
