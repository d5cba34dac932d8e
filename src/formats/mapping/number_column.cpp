#include "formats/mapping/number_column.hpp"

#include <cmath>
#include <limits>

#include "base/units.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

constexpr double kNoNumber = std::numeric_limits<double>::quiet_NaN();
constexpr std::string_view kDoubt =
    "its mark may stand for decimals or for thousands; write numbers as 1234.5";

constexpr std::string_view kMixedUnits =
    "only some values have a unit; give one to all, or in the field's name";

void as_thousands(std::vector<double>& values, const std::vector<std::uint32_t>& roads) {
  for (const std::uint32_t road : roads) values[road] = std::round(values[road] * 1000);
}

}  // namespace

void NumberColumn::set(std::size_t road, std::string_view text, bool decimal_commas) {
  if (dropped_ || values.size() > road) return;
  if (values.size() < road) {
    if (!needed_) return drop();
    values.resize(road, kNoNumber);
  }
  values.push_back(parse(road, text, decimal_commas));
  if (!std::isnan(values.back())) {
    ++numbers_;
  } else if (!needed_) {
    drop();
  }
}

double NumberColumn::parse(std::size_t road, std::string_view text, bool decimal_commas) {
  const auto number = written_number(text);
  if (!number) return is_missing(text) ? kNoNumber : parse_with_unit(road, text);
  has_bare_ |= number->value != 0;
  if (unit_from_value_ && has_bare_ && !flaw) flaw = {road, std::string(text), kMixedUnits};
  const bool comma = number->decimal_mark == ',';
  if (number->decimal_mark == 0) {
    large_wholes_ |= number->value >= 100;
  } else if (!number->doubtful) {
    (comma ? sure_commas_ : sure_points_) = true;
  } else if (comma || !sure_points_) {
    (comma ? doubtful_commas_ : doubtful_points_).push_back(static_cast<std::uint32_t>(road));
    // A mark that the file's dialect does not use for decimals.
    if (comma != decimal_commas && !doubt_) doubt_ = {road, std::string(text), kDoubt};
  }
  return number->value;
}

// "12 km", in the unit of the column's name or of its first value; or "30 mph", which keeps its own.
double NumberColumn::parse_with_unit(std::size_t road, std::string_view text) {
  const std::size_t end = text.find_last_of("0123456789") + 1;
  const auto number = written_number(text.substr(0, end));
  if (const auto size = speed_unit_size(text.substr(end));
      number && size && meaning.meaning == Meaning::speed) {
    in_metres_a_second.resize(road);
    in_metres_a_second.push_back(true);
    return number->value * *size;
  }
  const auto unit = unit_named(text.substr(end));
  if (number && unit && !(number->doubtful && number->decimal_mark == ',')) {
    if (!has_bare_ && meaning.unit.empty()) {
      meaning.unit = unit->symbol;
      unit_from_value_ = true;
    }
    const auto own = unit_named(meaning.unit);
    if (own && own->quantity == unit->quantity) return number->value * (unit->size / own->size);
  }
  if (!flaw)
    flaw = {road, std::string(text), number && unit && has_bare_ ? kMixedUnits : "it must be a number"};
  return kNoNumber;
}

void NumberColumn::drop() {
  dropped_ = true;
  values = std::vector<double>();
}

void NumberColumn::finish(std::size_t road_count) {
  if (values.size() < road_count && !needed_) drop();
  if (dropped_) return;
  values.resize(road_count, kNoNumber);
  if (sure_points_ && !sure_commas_) {
    as_thousands(values, doubtful_commas_);
  } else if (sure_commas_ && !sure_points_) {
    as_thousands(values, doubtful_points_);
  } else if (!flaw && (!doubtful_commas_.empty() || (large_wholes_ && !sure_points_))) {
    flaw = doubt_;
  }
  doubtful_points_ = doubtful_commas_ = std::vector<std::uint32_t>();
}

}  // namespace roadstar::formats
