#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace roadstar {

// Costs are whole ticks, so sums are exact and every optimal algorithm agrees to the last digit.
using Cost = std::int64_t;

// Above any route's cost, and low enough that adding three of them does not overflow.
inline constexpr Cost kUnreachable = Cost{1} << 61;

enum class Quantity { length, time };

struct Unit {
  std::string_view symbol;
  Quantity quantity;
  double size;  // in metres or seconds
};

// One of a map's costs, such as the time. It is counted in ticks of 10^-decimals units.
struct Metric {
  std::string name;
  std::string unit;
  int decimals = 0;
  bool pays_turns = false;
  Cost typical = 1;  // about the median road

  [[nodiscard]] double ticks_per_unit() const;
  // To the nearest tick, and never above kUnreachable.
  [[nodiscard]] Cost ticks(double value) const;
  [[nodiscard]] double value(Cost ticks) const { return static_cast<double>(ticks) / ticks_per_unit(); }
  // Every digit, with no exponent and no trailing zeros.
  [[nodiscard]] std::string text(Cost ticks) const;
  [[nodiscard]] std::string text_with_unit(Cost ticks) const;
  void append_text(std::string& out, Cost ticks) const;
};

}  // namespace roadstar
