#pragma once

#include <cstdint>

namespace roadstar {

// Costs are whole ticks, so sums are exact and every optimal algorithm agrees to the last digit.
using Cost = std::int64_t;

// Above any route's cost, and low enough that adding three of them does not overflow.
inline constexpr Cost kUnreachable = Cost{1} << 61;

}  // namespace roadstar
