#include "output/amounts.hpp"

#include <fmt/format.h>

#include <cmath>

namespace roadstar::output {
namespace {

bool measures_length(const Metric& metric) {
  const auto unit = unit_named(metric.unit);
  return unit && unit->quantity == Quantity::length;
}

// The size of the metric's unit in the style's, if they are different lengths.
std::optional<double> conversion(const Metric& metric, const Style& style) {
  if (!style.length_unit || !measures_length(metric)) return std::nullopt;
  const double factor = unit_named(metric.unit)->size / style.length_unit->size;
  return factor == 1 ? std::nullopt : std::optional(factor);
}

}  // namespace

std::string cost_text(const Metric& metric, Cost cost, const Style& style) {
  const auto factor = conversion(metric, style);
  if (!factor || cost == 0) return metric.text(cost);
  const double value = metric.value(cost) * *factor;
  return value < 1 ? fmt::format("{:.3f}", value) : fmt::format("{:.1f}", value);
}

std::string cost_with_unit(const Metric& metric, Cost cost, const Style& style) {
  if (!conversion(metric, style)) return metric.text_with_unit(cost);
  return fmt::format("{} {}", cost_text(metric, cost, style), style.length_unit->symbol);
}

std::string spoken_distance(double metres, const Style& style) {
  const bool in_miles = style.length_unit && style.length_unit->symbol == "mi";
  const double small = in_miles ? metres / 0.3048 : metres;
  const std::string_view small_unit = in_miles ? "ft" : "m";
  if (small < 99.5) return fmt::format("{} {}", std::llround(small), small_unit);
  if (small < 995) return fmt::format("{} {}", std::llround(small / 10) * 10, small_unit);
  return fmt::format("{:.1f} {}", metres / (in_miles ? style.length_unit->size : 1000),
                     in_miles ? "mi" : "km");
}

std::string spoken_duration(double seconds) {
  if (seconds < 59.5) return fmt::format("{} s", std::llround(seconds));
  const long long minutes = std::llround(seconds / 60);
  return minutes < 60 ? fmt::format("{} min", minutes)
                      : fmt::format("{} h {:02} min", minutes / 60, minutes % 60);
}

std::string spoken(const Measure& measure, Cost cost, const Style& style) {
  const double value = measure.value(cost);
  return measures_length(*measure.metric) ? spoken_distance(value, style) : spoken_duration(value);
}

std::string column_title(const Measure& measure) {
  return measures_length(*measure.metric) ? "distance" : "time";
}

std::optional<Measure> other_measure(const RoadMap& map, const Metric& metric) {
  const auto measures = map.reported_measures();
  if (measures.empty()) return std::nullopt;
  return measures[measures[0].second.metric == &metric ? 1 : 0].second;
}

}  // namespace roadstar::output
