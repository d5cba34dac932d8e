#include "formats/mapping/lengths.hpp"

#include "base/units.hpp"
#include "map/geometry/cut_roads.hpp"

namespace roadstar::formats {

bool is_measurable(const Network& network) {
  return !network.points.empty() && std::ranges::all_of(network.roads, [&](const Road& road) {
    return network.points[index(road.from)].known() && network.points[index(road.to)].known();
  });
}

std::string measured_unit(const Network& network, std::string_view wanted) {
  const auto named = unit_named(wanted);
  const bool is_length = named && named->quantity == Quantity::length;
  return std::string(is_length || network.info.surface == geo::Surface::plane ? wanted : "m");
}

std::vector<double> measured_lengths(const Network& network, std::string_view unit) {
  const auto named = network.info.surface == geo::Surface::earth ? unit_named(unit) : std::nullopt;
  std::vector<double> lengths(network.roads.size());
  for (std::uint32_t road = 0; road < lengths.size(); ++road)
    lengths[road] = length_of(network, RoadId{road}) / (named ? named->size : 1);
  return lengths;
}

LengthFit fit_of(const NumberColumn& column, const Network& network) {
  constexpr std::size_t kSample = 500;
  constexpr std::size_t kFewLines = 50;
  constexpr double kUnitTolerance = 0.05;
  constexpr double kSphereError = 0.006;
  if (network.points.empty()) return {};
  const bool on_earth = network.info.surface == geo::Surface::earth;
  std::vector<double> metres_per_unit;
  for (std::size_t road = 0; road < column.values.size(); road += column.values.size() / kSample + 1) {
    const double metres = length_of(network, RoadId(road));
    if (metres > 0 && column.values[road] > 0) metres_per_unit.push_back(metres / column.values[road]);
  }
  if (metres_per_unit.empty()) return {};
  std::ranges::sort(metres_per_unit);
  const auto off = [&](double quantile, std::string_view unit) {
    const auto at = static_cast<std::size_t>(quantile * static_cast<double>(metres_per_unit.size()));
    return std::abs(metres_per_unit[at] / unit_named(unit)->size - 1);
  };
  for (const std::string_view unit : {"m", "km", "mi", "ft"}) {
    if (off(0.5, unit) > kUnitTolerance || (!on_earth && unit != "m")) continue;
    const bool sound = std::ranges::all_of(column.values, [](double value) { return value >= 0; });
    const bool equal = std::max(off(0, unit), off(0.9999, unit)) < kSphereError;
    const bool stale = metres_per_unit.size() > kFewLines && off(0.98, unit) > 2 * kUnitTolerance;
    return {std::string(on_earth ? unit : ""), sound && (equal || stale)};
  }
  return {};
}

}  // namespace roadstar::formats
