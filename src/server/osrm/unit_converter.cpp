#include "server/osrm/unit_converter.hpp"

#include "map/road_map.hpp"

namespace roadstar::server::osrm {
namespace {

constexpr double kKmhPerMetreASecond = 3.6;

UnitConverter::Reading reading_of(const Atlas& atlas, Quantity quantity) {
  const Metric* metric = atlas.map().measuring(quantity, atlas.metric());
  if (metric == nullptr) return {};
  return {metric, unit_named(metric->unit)->size / metric->ticks_per_unit()};
}

}  // namespace

UnitConverter::UnitConverter(const Atlas& atlas, double speed)
    : metres_(reading_of(atlas, Quantity::length)), seconds_(reading_of(atlas, Quantity::time)) {
  if (seconds_.metric != nullptr) return;
  if (metres_.metric != nullptr) {
    seconds_ = {metres_.metric, metres_.per_tick * kKmhPerMetreASecond / speed};
    note_ = fmt::format(
        "the map has no times, so OSRM's durations assume {} km/h; the server's speed setting changes that",
        speed);
  } else {
    seconds_ = {&atlas.metric(), 1 / atlas.metric().ticks_per_unit()};
    note_ = "the map's costs are neither times nor lengths, so OSRM's durations are those costs, not seconds";
  }
}

Measures UnitConverter::measure(const Route& route, std::size_t first, std::size_t end) const {
  const auto read = [&](const Reading& reading) {
    return static_cast<double>(route.measure(*reading.metric, first, end)) * reading.per_tick;
  };
  return {
      metres_.metric != nullptr ? read(metres_) : geo::length(geo::Surface::earth, route.line(first, end)),
      read(seconds_), route.measure(*route.metric, first, end)};
}

}  // namespace roadstar::server::osrm
