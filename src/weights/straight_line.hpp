#pragma once

#include <array>

#include "weights/weights.hpp"

namespace roadstar {

// The great-circle heuristic, for maps where every node has a position. For a goal in mid-road it
// aims at the ends that the road can be entered from, and adds the cost left.
class StraightLine {
 public:
  enum class Use {
    bound,  // never above the true cost
    plain,  // the distance itself
  };

  StraightLine(const Weights& weights, const Location& goal, Use use);

  // How h is worked out, for a trace.
  static std::string formula(const Weights& weights, Use use);

  [[gnu::always_inline]] Cost operator()(StateId state) const {
    if (state >= positions_->vectors.size()) [[unlikely]] {
      return 0;
    }
    const Cost first = via(aims_[0], state);
    return two_aims_ ? std::min(first, via(aims_[1], state)) : first;
  }

  [[gnu::always_inline]] void prefetch(StateId state) const {
    __builtin_prefetch(positions_->vectors.data() + state);
  }

 private:
  struct Aim {
    geo::Positions::Vector vector;
    Cost left = kUnreachable;
  };

  [[gnu::always_inline]] [[nodiscard]] Cost via(const Aim& aim, StateId state) const {
    const double distance = positions_->distance(positions_->vectors[state], aim.vector);
    return static_cast<Cost>(std::max(terms_.safe * distance, terms_.scale * distance - terms_.slack)) +
           aim.left;
  }

  const geo::Positions* positions_;
  Calibration terms_;
  std::array<Aim, 2> aims_{};
  bool two_aims_ = false;
};

}  // namespace roadstar
