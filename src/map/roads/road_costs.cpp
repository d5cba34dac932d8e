#include "map/roads/road_costs.hpp"

#include <array>
#include <bit>
#include <charconv>

#include "base/quantile.hpp"
#include "base/text.hpp"

namespace roadstar {
namespace {

constexpr auto kPowersOfTen = [] {
  std::array<Cost, kMostDecimals + 1> powers{1};
  for (int i = 1; i <= kMostDecimals; ++i) powers[i] = 10 * powers[i - 1];
  return powers;
}();

// All roads together stay below this, which leaves room for turn states, delays and heuristics.
constexpr double kMostTicks = 7e16;
// A typical road has at least this many ticks, so that part of a road has a precise cost too.
constexpr double kFineTicks = 1e5;
// Digits beyond this many ticks for a typical road are the noise of floating point.
constexpr double kFinestTicks = 1e12;
// A map is refused if a cost would be rounded by more than one part in so many of itself, and of a typical
// road.
constexpr double kPreciseTicks = 5e4;
constexpr int kMeasuredDecimals = 3;

double scaled(double value, int decimals) { return value * static_cast<double>(kPowersOfTen[decimals]); }

int decimals_to_reach(double value, double ticks) {
  int decimals = 0;
  while (decimals < kMostDecimals && scaled(value, decimals) < ticks) ++decimals;
  return decimals;
}

// Of the values below `limit`.
double median_of_sample(const CostColumn& column, double limit) {
  std::vector<double> sample;
  for (const auto* values : {&column.forward, &column.backward}) {
    const std::size_t stride = limit < HUGE_VAL ? 1 : (values->size() / 1000) + 1;
    for (std::size_t i = 0; i < values->size(); i += stride) {
      if ((*values)[i] > 0 && (*values)[i] < limit) sample.push_back((*values)[i]);
    }
  }
  return sample.empty() ? 1 : median(std::move(sample));
}

// The fewest decimals that keep every value as it was written, up to `most`.
int written_decimals(const CostColumn& column, int most) {
  int decimals = 0;
  for (const auto* values : {&column.forward, &column.backward}) {
    for (const double value : *values) {
      for (; decimals < most; ++decimals) {
        const double ticks = scaled(value, decimals);
        if (std::abs(ticks - std::rint(ticks)) <= ticks * 1e-15) break;
      }
    }
  }
  return decimals;
}

// What decides the size of a tick.
struct Scale {
  double total = 0;
  double typical;
  int room;  // the most decimals with which the total fits

  explicit Scale(const CostColumn& column) : typical(median_of_sample(column, least_outlier(column))) {
    for (std::size_t i = 0; i < column.forward.size(); ++i)
      total += column.backward.empty() ? column.forward[i] : std::max(column.forward[i], column.backward[i]);
    room = decimals_to_reach(std::max(total, typical), kMostTicks / 10);
  }

  [[nodiscard]] bool holds(const CostColumn& column) const {
    const auto is_precise = [&](double value) {
      const double ticks = scaled(value, room);
      return std::abs(ticks - std::rint(ticks)) * kPreciseTicks <= scaled(std::max(value, typical), room);
    };
    return total < kMostTicks &&
           (scaled(typical, room) >= kPreciseTicks || (std::ranges::all_of(column.forward, is_precise) &&
                                                       std::ranges::all_of(column.backward, is_precise)));
  }
};

// A closed direction may hold anything, such as pgRouting's -1.
void clear_closed(CostColumn& column, std::span<const Road> roads) {
  const bool shared = column.backward.empty();
  for (std::size_t i = 0; i < roads.size(); ++i) {
    if (!roads[i].has(shared ? Road::kTwoWay : Road::kForward)) column.forward[i] = 0;
    if (!shared && !roads[i].has(Road::kBackward)) column.backward[i] = 0;
  }
}

}  // namespace

double least_outlier(const CostColumn& column) {
  constexpr int kMillion = 20;  // as a power of two
  constexpr int kPowers = 64;
  std::uint64_t present = 0;
  for (const auto* values : {&column.forward, &column.backward}) {
    for (const double value : *values) {
      if (value > 0)
        present |= std::uint64_t{1} << std::min<int>(
                       std::bit_width(static_cast<std::uint64_t>(std::min(value, kMostTicks))), kPowers - 1);
    }
  }
  for (int power = 0, last = kPowers; power < kPowers; ++power) {
    if ((present >> power & 1) == 0) continue;
    if (power - last >= kMillion) return std::ldexp(1, power - 1);
    last = power;
  }
  return HUGE_VAL;
}

bool can_hold(const CostColumn& column) { return Scale(column).holds(column); }

RoadCosts RoadCosts::of(CostColumn column, std::span<const Road> roads) {
  clear_closed(column, roads);
  const Scale scale(column);
  const double typical = scale.typical;
  const int room = scale.room;
  if (!scale.holds(column)) {
    fail(
        "the roads' {} adds up to {:g}, which is past the limit for exact sums where a typical road has "
        "{:g}; remove the dearest roads, or round the costs",
        quote(column.name), scale.total, typical);
  }
  const int fine = std::min(room, decimals_to_reach(typical, kFineTicks));
  const int kept = column.measured
                       ? std::max(fine, std::min(room, kMeasuredDecimals))
                       : written_decimals(column, std::min(room, decimals_to_reach(typical, kFinestTicks)));

  RoadCosts metric{{column.name, column.unit, std::max(fine, kept), column.pays_turns}};
  const auto pack = [&](const std::vector<double>& values) {
    return pack_costs(values.size(), [&](std::size_t i) {
      return std::llrint(scaled(values[i], kept)) * kPowersOfTen[metric.decimals - kept];
    });
  };
  metric.typical = metric.ticks(typical);
  metric.forward = pack(column.forward);
  metric.backward = pack(column.backward);
  return metric;
}

double Metric::ticks_per_unit() const { return static_cast<double>(kPowersOfTen[decimals]); }

Cost Metric::ticks(double value) const {
  return std::llrint(std::min(scaled(value, decimals), static_cast<double>(kUnreachable)));
}

void Metric::append_text(std::string& out, Cost ticks) const {
  // Zeros in front give a value below 1 the digits that it lacks.
  std::array<char, 48> buffer{};
  buffer.fill('0');
  char* const digits = buffer.data() + kMostDecimals + 1;
  char* end = std::to_chars(digits, buffer.data() + buffer.size(), ticks).ptr;
  char* const point = end - decimals;
  out.append(std::min(digits, point - 1), point);
  while (end > point && end[-1] == '0') --end;
  if (end == point) return;
  out += '.';
  out.append(point, end);
}

std::string Metric::text_with_unit(Cost ticks) const {
  return unit.empty() ? text(ticks) : text(ticks) + ' ' + printable(unit);
}

std::string Metric::text(Cost ticks) const {
  std::string out;
  append_text(out, ticks);
  return out;
}

}  // namespace roadstar
