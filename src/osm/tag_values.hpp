#pragma once

#include <optional>
#include <string_view>

#include "base/text.hpp"
#include "osm/profile.hpp"

namespace roadstar::osm {

inline constexpr double kKilometresPerHour = 1 / 3.6;

inline bool is_yes(std::string_view value) { return value == "yes" || value == "true" || value == "1"; }
inline bool is_no(std::string_view value) { return value == "no" || value == "false" || value == "0"; }

// Calls visit(item) for each item of a list such as "bus; taxi".
template <class Visit>
void for_each_item(std::string_view list, Visit visit) {
  while (!list.empty()) {
    const std::size_t end = std::min(list.find(';'), list.size());
    if (const std::string_view item = trim(list.substr(0, end)); !item.empty()) visit(item);
    list.remove_prefix(std::min(end + 1, list.size()));
  }
}

// In km/h, from "50", "30 mph", "RO:urban" or "DE:zone30". Of a list, the lowest.
std::optional<double> speed_limit(std::string_view text, const Table<double>& zone_limits);

// In seconds, from minutes, "H:M", "H:M:S" or ISO 8601.
std::optional<double> duration(std::string_view text);

// In metres or tonnes, from "2.1", "2,1 m", "6'6\"" or "3500 kg".
std::optional<double> size_limit(std::string_view text);

// From "12000", "12,000" or "12 000 (2011)".
std::optional<double> population(std::string_view text);

}  // namespace roadstar::osm
