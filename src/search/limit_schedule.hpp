#pragma once

#include <algorithm>
#include <cstdint>

#include "roadstar/metric.hpp"

namespace roadstar::search {

// Raises a limit on f for a search that repeats its work under each one. The textbook's next limit is
// the least f that was cut off, but with real-valued costs that admits one more node at a time. This
// one rises by a stride that aims to double the work, so the repeats add only a constant factor.
class LimitSchedule {
 public:
  Cost next(Cost limit, Cost least_cut, std::uint64_t work) {
    if (work < 2 * last_work_) {
      stride_ = std::min(2 * std::max(stride_, least_cut - limit), kUnreachable);
    } else if (work > 4 * last_work_) {
      stride_ /= 2;
    }
    last_work_ = std::max<std::uint64_t>(work, 1);
    return std::max(least_cut, std::min(limit + stride_, kUnreachable - 1));
  }

 private:
  std::uint64_t last_work_ = 0;
  Cost stride_ = 0;
};

}  // namespace roadstar::search
