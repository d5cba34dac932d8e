#include "formats/mapping/times.hpp"

#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/mapping/cost_fields.hpp"
#include "formats/mapping/lengths.hpp"

namespace roadstar::formats {
namespace {

std::string unit_of_speeds(const NumberColumn& speeds, const Unit& length_unit, const Facts& facts) {
  if (!speeds.meaning.unit.empty()) return speeds.meaning.unit;
  if (!facts.speed_unit.empty()) return facts.speed_unit;
  return length_unit.symbol == "mi" || length_unit.symbol == "ft" ? "mph" : "km/h";
}

}  // namespace

DerivedTimes times_from_speeds(Draft& draft) {
  const NumberColumn* speeds = field_meaning(Meaning::speed, draft);
  const NumberColumn* lengths = field_meaning(Meaning::length, draft);
  if (speeds == nullptr || field_meaning(Meaning::time, draft) != nullptr) return {};
  if (lengths == nullptr && !is_measurable(draft.network)) return {};
  const auto lacking = [&](std::size_t road) {
    return DerivedTimes{std::nullopt,
                        fmt::format("{}: the road has no time; it needs a length and a {} above 0",
                                    draft.origins.of(road), quote(speeds->name))};
  };
  const auto stopped =
      std::ranges::find_if(speeds->values, [](double speed) { return !(speed > 0 && is_cost(speed)); });
  if (stopped != speeds->values.end()) return lacking(stopped - speeds->values.begin());

  CostColumn times = lengths == nullptr ? measured_lengths(draft.network, "", draft.facts.unit)
                                        : CostColumn{"", lengths->meaning.unit, lengths->values};
  const auto unit = unit_named(times.unit);
  const std::string speed_unit = unit ? unit_of_speeds(*speeds, *unit, draft.facts) : "no stated unit";
  const double factor = unit ? unit->size / metres_per_second(speed_unit) : 1;
  for (std::size_t road = 0; road < times.forward.size(); ++road) {
    times.forward[road] *= factor / speeds->values[road];
    if (!is_cost(times.forward[road])) return lacking(road);
  }
  return {CostColumn{"time", unit ? "s" : "", std::move(times.forward), {}, true},
          fmt::format("cost: time{}, from length and {} in {}", unit ? " in s" : "", quote(speeds->name),
                      speed_unit)};
}

}  // namespace roadstar::formats
