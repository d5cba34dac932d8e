#pragma once

#include <string>

#include "base/lazy.hpp"
#include "map/fans.hpp"
#include "map/network.hpp"

namespace roadstar {

// Turns a distance between two Positions into a lower bound on the cost:
// h = max(safe * distance, scale * distance - slack).
struct Calibration {
  double safe = 0;
  double scale = 0;
  double slack = 0;
  double plain = 0;  // ticks per step for greedy search, which needs no bound

  template <class Archive>
  void fields(Archive& archive) {
    archive("safe", safe);
    archive("scale", scale);
    archive("slack", slack);
    archive("plain", plain);
  }
};

// The most ticks per step: no estimate may come near kUnreachable, even across the whole grid.
inline constexpr double kSteepest = 1e17 / 6e9;

// One way of pricing a map's roads, in ticks of 10^-decimals units.
struct Metric {
  std::string name;
  std::string unit;
  int decimals = 0;
  bool pays_turns = false;
  Cost typical = 1;  // about the median road
  ArcCosts forward;  // per road
  ArcCosts backward;
  Lazy<ArcCosts> arcs;
  Lazy<Calibration> calibration;
  Lazy<Fans> fans;  // quick to derive, so never stored

  // Fails when the costs are too large to add up exactly.
  static Metric of(CostColumn column, std::span<const Road> roads);

  [[nodiscard]] Cost cost(Passage passage) const {
    const bool own = passage.backward() && !(backward.narrow.empty() && backward.wide.empty());
    return (own ? backward : forward)[index(passage.road())];
  }

  [[nodiscard]] double ticks_per_unit() const;
  // To the nearest tick, and never above kUnreachable.
  [[nodiscard]] Cost ticks(double value) const;
  [[nodiscard]] double value(Cost ticks) const { return static_cast<double>(ticks) / ticks_per_unit(); }
  // Every digit, with no exponent and no trailing zeros.
  [[nodiscard]] std::string text(Cost ticks) const;
  [[nodiscard]] std::string text_with_unit(Cost ticks) const;
  void append_text(std::string& out, Cost ticks) const;

  template <class Archive>
  void fields(Archive& archive) {
    archive("name", name);
    archive("unit", unit);
    archive("decimals", decimals);
    archive("pays_turns", pays_turns);
    archive("typical", typical);
    archive("forward", forward);
    archive("backward", backward);
    archive("arcs", arcs);
    archive("calibration", calibration);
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
