#pragma once

#include <concepts>

#include "roadstar/metric.hpp"

namespace roadstar::hierarchy {

// A cost above its second cost in one integer, so that one sum adds both and ties break by the second.
// Code that works on either a Cost or a CostPair calls it a Length.
using CostPair = __int128_t;

template <class Length>
inline constexpr bool kIsPair = std::same_as<Length, CostPair>;

// No cheapest route costs this much.
inline constexpr Cost kCostLimit = Cost{1} << 60;

template <class Length>
constexpr Length make_length(Cost cost, Cost second) {
  if constexpr (kIsPair<Length>) {
    return (CostPair{cost} << 64) + second;
  } else {
    return cost;
  }
}

template <class Length>
inline constexpr Length kFar = make_length<Length>(kUnreachable, 0);

constexpr Cost cost_of(Cost length) { return length; }
constexpr Cost cost_of(CostPair length) { return static_cast<Cost>(length >> 64); }
constexpr Cost second_of(Cost /*length*/) { return 0; }
constexpr Cost second_of(CostPair length) { return static_cast<Cost>(length); }

}  // namespace roadstar::hierarchy
