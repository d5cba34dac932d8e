#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "base/array.hpp"
#include "geo/point.hpp"

namespace roadstar::geo {

// Points as vectors on a fine grid in space, so that a lower bound on the distance between two of
// them takes no trigonometry.
//
// The ellipsoid is a sphere of the polar radius stretched at the equator, and stretching shortens no
// path. So the great circle on that sphere is never above the geodesic, and at most 0.34% below it.
struct Positions {
  struct Vector {
    std::int32_t x, y, z;
  };
  // The grid ends here, so that the difference of any two coordinates fits 32 bits.
  static constexpr std::int32_t kReach = 1'000'000'000;

  Array<Vector> vectors;
  double step = 1;              // the grid's step, in metres or in the plane's unit
  double inverse_diameter = 0;  // of the sphere, per step; 0 where the straight chord will do

  // The vector of points[order[i]] for each i. Every point must be known.
  static Positions of(Surface surface, std::span<const Point> points, std::span<const std::uint32_t> order);

  // In steps. This is a metric, so it obeys the triangle inequality.
  [[nodiscard]] double distance(Vector a, Vector b) const {
    const double x = a.x - b.x;
    const double y = a.y - b.y;
    const double z = a.z - b.z;
    const double chord = std::sqrt(x * x + y * y + z * z);
    if (inverse_diameter == 0) return chord;
    const double sine_squared = chord * inverse_diameter * chord * inverse_diameter;
    // Below 250 km the arcsine's series is exact to a double's first twelve digits.
    if (sine_squared < 4e-4) return chord * (1 + sine_squared * (1.0 / 6 + sine_squared * (3.0 / 40)));
    return std::asin(std::min(chord * inverse_diameter, 1.0)) / inverse_diameter;
  }

  template <class Archive>
  void fields(Archive& archive) {
    archive("vectors", vectors);
    archive("step", step);
    archive("inverse_diameter", inverse_diameter);
  }
};

}  // namespace roadstar::geo
