#pragma once

#include <array>
#include <charconv>

#include "output/syntax/json_writer.hpp"
#include "server/osrm/polyline.hpp"

// OSRM's API rounds measures to tenths and degrees to millionths.
namespace roadstar::server::osrm {

inline constexpr std::size_t kLongestNumber = 28;

// Writes the value to the nearest 1 / kScale, with no trailing zeros, and returns the end.
template <std::uint64_t kScale>
char* put_rounded(char* out, double value) {
  constexpr double kLargest = 9e18;
  const auto units = static_cast<std::uint64_t>(rounded(std::min(std::abs(value) * kScale, kLargest)));
  if (value < 0 && units > 0) *out++ = '-';
  out = std::to_chars(out, out + kLongestNumber - 1, units / kScale).ptr;
  std::uint64_t rest = units % kScale;
  if (rest > 0) *out++ = '.';
  for (; rest > 0; rest = rest * 10 % kScale) *out++ = static_cast<char>('0' + rest * 10 / kScale);
  return out;
}

template <std::uint64_t kScale>
output::JsonWriter& write_rounded(output::JsonWriter& json, double value) {
  std::array<char, kLongestNumber> text;
  return json.raw({text.data(), put_rounded<kScale>(text.data(), value)});
}

inline output::JsonWriter& write_tenths(output::JsonWriter& json, double value) {
  return write_rounded<10>(json, value);
}

// [lon, lat]
inline output::JsonWriter& write_location(output::JsonWriter& json, geo::Point point) {
  constexpr std::uint64_t kMillionths = 1'000'000;
  write_rounded<kMillionths>(json.begin_array(), point.x);
  return write_rounded<kMillionths>(json, point.y).end_array();
}

}  // namespace roadstar::server::osrm
