#include "map/metric.hpp"

#include <array>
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
constexpr int kMeasuredDecimals = 3;

double scaled(double value, int decimals) { return value * static_cast<double>(kPowersOfTen[decimals]); }

int decimals_to_reach(double value, double ticks) {
  int decimals = 0;
  while (decimals < kMostDecimals && scaled(value, decimals) < ticks) ++decimals;
  return decimals;
}

double median_of_sample(const CostColumn& column) {
  std::vector<double> sample;
  for (const auto* values : {&column.forward, &column.backward}) {
    for (std::size_t i = 0; i < values->size(); i += values->size() / 1000 + 1) {
      if ((*values)[i] > 0) sample.push_back((*values)[i]);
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
        if (std::abs(ticks - static_cast<double>(std::llrint(ticks))) <= ticks * 1e-15) break;
      }
    }
  }
  return decimals;
}

// A closed direction may hold anything, such as pgRouting's -1.
double clear_closed_and_sum(CostColumn& column, std::span<const Road> roads) {
  const bool shared = column.backward.empty();
  double total = 0;
  for (std::size_t i = 0; i < roads.size(); ++i) {
    if (!roads[i].has(shared ? Road::kTwoWay : Road::kForward)) column.forward[i] = 0;
    if (!shared && !roads[i].has(Road::kBackward)) column.backward[i] = 0;
    total += shared ? column.forward[i] : std::max(column.forward[i], column.backward[i]);
  }
  return total;
}

}  // namespace

Metric Metric::of(CostColumn column, std::span<const Road> roads) {
  const double total = clear_closed_and_sum(column, roads);
  if (!(total < kMostTicks)) {
    fail("the roads' {} adds up to {:g}, and the limit is {:g}; use a larger unit", quote(column.name), total,
         kMostTicks);
  }
  const double typical = median_of_sample(column);
  const int room = decimals_to_reach(std::max(total, typical), kMostTicks / 10);
  const int fine = std::min(room, decimals_to_reach(typical, kFineTicks));
  const int kept = column.measured
                       ? std::max(fine, std::min(room, kMeasuredDecimals))
                       : written_decimals(column, std::min(room, decimals_to_reach(typical, kFinestTicks)));

  Metric metric{column.name, column.unit, std::max(fine, kept), column.pays_turns};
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
