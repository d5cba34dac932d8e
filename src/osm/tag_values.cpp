#include "osm/tag_values.hpp"

#include <algorithm>
#include <charconv>

#include "base/choice.hpp"
#include "base/words.hpp"
#include "osm/countries.hpp"

namespace roadstar::osm {
namespace {

constexpr double kMile = 1.609344;
constexpr double kFoot = 0.3048;
constexpr double kSlowestLimit = 3;
constexpr double kLongestDuration = 60 * 86400;

constexpr Choice<double> kSpeedUnits[] = {{"", 1},    {"km/h", 1},    {"kmh", 1},
                                          {"kph", 1}, {"mph", kMile}, {"knots", 1.852}};
constexpr Choice<double> kSizeUnits[] = {
    {"", 1},       {"m", 1},      {"t", 1},          {"cm", 0.01},
    {"ft", kFoot}, {"kg", 0.001}, {"st", 0.907'185}, {"lbs", 0.000'453'592}};
constexpr Choice<double> kDurationUnits[] = {{"D", 86400}, {"H", 3600}, {"M", 60}, {"S", 1}};

template <std::size_t N>
std::optional<double> times_unit(double number, const Choice<double> (&units)[N], std::string_view unit) {
  const auto found = std::ranges::find(units, unit, &Choice<double>::name);
  return found == std::end(units) ? std::nullopt : std::optional(number * found->value);
}

// Takes the unsigned number off the front of the text.
std::optional<double> take_number(std::string_view& text) {
  if (text.empty() || !is_digit(text.front())) return std::nullopt;
  double number = 0;
  const auto [end, error] =
      std::from_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed);
  if (error != std::errc()) return std::nullopt;
  text = trim(text.substr(end - text.data()));
  return number;
}

std::optional<double> one_speed_limit(std::string_view text, const Table<double>& zone_limits) {
  if (const auto number = take_number(text)) return times_unit(*number, kSpeedUnits, lowercase(text));
  if (const auto limit = look_up(zone_limits, text)) return limit;
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const bool in_miles = text.starts_with("GB:") || text.starts_with("UK:") || text.starts_with("US:");
  const std::string_view by_law = default_limit(text.substr(0, colon), text.substr(colon + 1));
  if (!by_law.empty()) return one_speed_limit(by_law, zone_limits);
  text.remove_prefix(colon + 1);
  if (const auto limit = look_up(zone_limits, text)) return limit;
  if (text.starts_with("zone")) text.remove_prefix(text.starts_with("zone:") ? 5 : 4);
  const auto number = take_number(text);
  return number ? std::optional(*number * (in_miles ? kMile : 1)) : std::nullopt;
}

std::optional<double> iso_duration(std::string_view text) {
  double seconds = 0;
  while (!text.empty()) {
    if (text.front() == 'T') text.remove_prefix(1);
    const auto number = take_number(text);
    const auto part = number ? times_unit(*number, kDurationUnits, text.substr(0, 1)) : std::nullopt;
    if (!part) return std::nullopt;
    seconds += *part;
    text.remove_prefix(1);
  }
  return seconds;
}

std::optional<double> clock_duration(std::string_view text) {
  const auto parts = split(text, ':');
  if (parts.size() > 3) return std::nullopt;
  double seconds = 0;
  double unit = parts.size() == 1 ? 60 : 3600;
  for (std::string_view part : parts) {
    const auto number = take_number(part);
    if (!number || !part.empty()) return std::nullopt;
    seconds += *number * unit;
    unit /= 60;
  }
  return seconds;
}

}  // namespace

std::optional<double> speed_limit(std::string_view text, const Table<double>& zone_limits) {
  std::optional<double> lowest;
  for_each_item(text, [&](std::string_view item) {
    const auto limit = one_speed_limit(item, zone_limits);
    if (limit >= kSlowestLimit && (!lowest || limit < lowest)) lowest = limit;
  });
  return lowest;
}

std::optional<double> duration(std::string_view text) {
  const auto seconds = text.starts_with('P') ? iso_duration(text.substr(1)) : clock_duration(trim(text));
  return seconds > 0 && seconds < kLongestDuration ? seconds : std::nullopt;
}

std::optional<double> size_limit(std::string_view text) {
  std::string with_point(text);
  std::ranges::replace(with_point, ',', '.');
  text = with_point;
  const auto number = take_number(text);
  if (!(number > 0)) return std::nullopt;
  if (!text.starts_with('\'')) return times_unit(*number, kSizeUnits, text);
  text = trim(text.substr(1));
  return (*number + take_number(text).value_or(0) / 12) * kFoot;
}

std::optional<double> population(std::string_view text) {
  constexpr std::size_t kMostDigits = 9;
  std::string digits(text.substr(0, text.find_first_not_of("0123456789,. '")));
  std::erase_if(digits, [](char c) { return !is_digit(c); });
  return digits.size() <= kMostDigits ? parse_number(digits) : std::nullopt;
}

}  // namespace roadstar::osm
