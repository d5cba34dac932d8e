#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "geo/point.hpp"

// Encoded polylines: the latitude first, in whole multiples of 1 / `scale` degrees.
namespace roadstar::server::osrm {

inline constexpr double kFiveDecimals = 1e5;
inline constexpr double kSixDecimals = 1e6;

// Escaped for a JSON string, without the quotes.
void append_polyline(std::string& out, std::span<const geo::Point> line, double scale);

std::optional<std::vector<geo::Point>> decode_polyline(std::string_view text, double scale);

// To the nearest; quicker than the library's, which is not inlined with portable flags.
inline std::int64_t rounded(double value) {
  return static_cast<std::int64_t>(value + std::copysign(0.5, value));
}

}  // namespace roadstar::server::osrm
