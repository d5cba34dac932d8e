#pragma once

#include "map/roads/network.hpp"

namespace roadstar {

// What each road costs under one metric.
struct RoadCosts : Metric {
  ArcCosts forward;   // per road
  ArcCosts backward;  // empty where it is the same

  // Fails when the costs are too large to add up exactly.
  static RoadCosts of(CostColumn column, std::span<const Road> roads);

  [[nodiscard]] Cost cost(DirectedRoad directed_road) const {
    const bool own = directed_road.backward() && !backward.empty();
    return (own ? backward : forward)[index(directed_road.road())];
  }

  template <class Archive>
  void fields(Archive& archive) {
    archive("name", name);
    archive("unit", unit);
    archive("decimals", decimals);
    archive("pays_turns", pays_turns);
    archive("typical", typical);
    archive("forward", forward);
    archive("backward", backward);
  }
};

// Whether the costs can be added up exactly, without rounding the ordinary ones away.
bool can_hold(const CostColumn& column);
// From where on costs are a million times above all lower ones, as those that stand for "closed" are; or
// infinity.
double least_outlier(const CostColumn& column);

inline constexpr int kMostDecimals = 18;

// cost_of(i) for each i below `count`, in 32 bits if all fit.
template <class CostOf>
ArcCosts pack_costs(std::size_t count, const CostOf& cost_of) {
  std::vector<std::uint32_t> narrow(count);
  Cost all_bits = 0;
  for (std::size_t i = 0; i < count && all_bits <= kNone; ++i) {
    const Cost cost = cost_of(i);
    narrow[i] = static_cast<std::uint32_t>(cost);
    all_bits |= cost;
  }
  if (all_bits <= kNone) return {std::move(narrow), {}};
  narrow = std::vector<std::uint32_t>();
  std::vector<Cost> wide(count);
  for (std::size_t i = 0; i < count; ++i) wide[i] = cost_of(i);
  return {{}, std::move(wide)};
}

}  // namespace roadstar
