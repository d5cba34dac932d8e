#pragma once

#include <cmath>
#include <limits>

namespace roadstar::geo {

// On the earth, x is the longitude and y the latitude, in WGS84 degrees.
struct Point {
  double x = std::numeric_limits<double>::quiet_NaN();
  double y = std::numeric_limits<double>::quiet_NaN();

  [[nodiscard]] bool known() const { return !std::isnan(x); }
  [[nodiscard]] bool fits_earth() const { return std::abs(x) <= 180 && std::abs(y) <= 90; }
  bool operator==(const Point&) const = default;
};

}  // namespace roadstar::geo
