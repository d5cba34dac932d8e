#pragma once

#include <fmt/format.h>

#include "geo/point.hpp"

namespace roadstar::geo {

// "lat,lon", or "xy:X,Y" on a plane: a place as a user would type it.
inline std::string text_of(Surface surface, Point point) {
  return surface == Surface::earth ? fmt::format("{},{}", point.y, point.x)
                                   : fmt::format("xy:{},{}", point.x, point.y);
}

// For a point that was computed, whose last digits are noise.
inline std::string rounded_text_of(Surface surface, Point point) {
  const auto rounded = [](double value) { return std::round(value * 1e7) / 1e7 + 0.0; };
  return text_of(surface, {rounded(point.x), rounded(point.y)});
}

}  // namespace roadstar::geo
