#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

#include "roadstar/point.hpp"

namespace roadstar::geo {

inline constexpr double kRadiansPerDegree = std::numbers::pi / 180;

// What a map's coordinates lie on. Lengths on the earth are in metres, and on a plane in its own unit.
enum class Surface : std::uint32_t { plane, earth };

// How far east `to` is of `from`; on the earth the short way round, even over the antimeridian.
inline double eastward(Surface surface, double from, double to) {
  const double step = to - from;
  return surface == Surface::earth && std::abs(step) > 180 ? step - std::copysign(360.0, step) : step;
}

// `next`, with a longitude that may pass 180 so as to stay near `last`.
inline Point beside(Surface surface, Point last, Point next) {
  const bool wraps = surface == Surface::earth && std::abs(next.x - last.x) > 180;
  return {wraps ? last.x + std::remainder(next.x - last.x, 360.0) : next.x, next.y};
}

inline Point between(Surface surface, Point a, Point b, double fraction) {
  if (fraction >= 1) return b;
  const double x = a.x + fraction * eastward(surface, a.x, b.x);
  return {eastward(surface, 0, x), a.y + fraction * (b.y - a.y)};
}

struct Foot {
  double fraction;  // of the segment
  double squared_distance;
};

// On a plane, the point nearest to `p` of the segment that goes from `start` by `step`.
inline Foot foot_of(Point p, Point start, Point step) {
  const Point offset{p.x - start.x, p.y - start.y};
  const double squared_length =
      std::max(step.x * step.x + step.y * step.y, std::numeric_limits<double>::min());
  const double fraction = std::clamp((offset.x * step.x + offset.y * step.y) / squared_length, 0.0, 1.0);
  const Point gap{offset.x - fraction * step.x, offset.y - fraction * step.y};
  return {fraction, gap.x * gap.x + gap.y * gap.y};
}

struct Box {
  static constexpr double kFar = std::numeric_limits<double>::infinity();
  Point low{kFar, kFar};
  Point high{-kFar, -kFar};

  [[nodiscard]] bool empty() const { return low.x > high.x; }
  [[nodiscard]] Point centre() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
  [[nodiscard]] bool overlaps(const Box& other) const {
    return std::max(
               {low.x - other.high.x, other.low.x - high.x, low.y - other.high.y, other.low.y - high.y}) <= 0;
  }
  // An unknown point changes nothing.
  void include(Point p) {
    low = {std::min(low.x, p.x), std::min(low.y, p.y)};
    high = {std::max(high.x, p.x), std::max(high.y, p.y)};
  }
  void cover(const Box& other) {
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
  }
};

}  // namespace roadstar::geo
