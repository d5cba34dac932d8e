#pragma once

#include "base/units.hpp"
#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// The roads' speeds, from whichever fields give them.
class Speeds {
 public:
  Speeds(const Draft& draft, std::string_view length_unit)
      : length_(unit_named(length_unit)), stated_unit_(draft.facts.speed_unit) {
    for (const NumberColumn& column : draft.columns) {
      if (column.meaning.meaning != Meaning::speed || column.values.empty()) continue;
      fields_.emplace_back(&column, length_ ? speed_unit_size(unit_of(column)).value_or(1) : 1);
    }
    std::ranges::stable_sort(fields_, {}, [](const auto& field) {
      const FieldMeaning& meaning = field.first->meaning;
      return std::tuple(meaning.rank, !meaning.reverse, !meaning.forward);
    });
  }

  // Of a field's speeds that come without one. Beside "30 mph", a bare number is in km/h, as OpenStreetMap
  // has it.
  [[nodiscard]] std::string unit_of(const NumberColumn& column) const {
    if (!column.meaning.unit.empty()) return column.meaning.unit;
    if (!stated_unit_.empty()) return stated_unit_;
    const bool imperial = length_ && (length_->symbol == "mi" || length_->symbol == "ft");
    return imperial && column.in_metres_a_second.empty() ? "mph" : "km/h";
  }

  // In lengths a second; NaN if no field gives one above zero.
  [[nodiscard]] double of(std::size_t road, bool backward) const {
    double otherwise = NAN;
    for (const auto& [column, size] : fields_) {
      const bool has_own_unit = road < column->in_metres_a_second.size() && column->in_metres_a_second[road];
      const double speed = column->values[road] * (has_own_unit ? 1 : size) / (length_ ? length_->size : 1);
      if (!(speed > 0 && speed <= kHighestCost)) continue;
      if (!(backward ? column->meaning.forward : column->meaning.reverse)) return speed;
      if (std::isnan(otherwise)) otherwise = speed;
    }
    return otherwise;
  }

 private:
  std::optional<Unit> length_;
  std::string stated_unit_;
  std::vector<std::pair<const NumberColumn*, double>> fields_;  // each with its unit in metres a second
};

}  // namespace roadstar::formats
