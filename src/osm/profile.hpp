#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/choice.hpp"
#include "osm/elements.hpp"

namespace roadstar::osm {

// From the most permissive to the least.
enum class Access : std::uint8_t { open, ends_only, closed };

template <class Value>
using Table = std::map<std::string, Value, std::less<>>;

template <class Value>
std::optional<Value> look_up(const Table<Value>& table, std::string_view name) {
  if (name.empty()) return std::nullopt;
  const auto found = table.find(name);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

// A number per tag: by key, then by value. The value "*" stands for all that are not listed.
struct TagTable {
  static constexpr double kClosed = -1;
  std::vector<std::pair<std::string, Table<double>>> keys;

  // Calls visit(key, number).
  template <class Visit>
  void for_each_match(const Tags& tags, Visit visit) const {
    for (const auto& [key, values] : keys) {
      const std::string_view value = tags[key];
      if (value.empty()) continue;
      auto number = look_up(values, value);
      if (!number) number = look_up(values, "*");
      if (number) visit(key, *number);
    }
  }

  [[nodiscard]] bool matches(const Tags& tags) const {
    bool found = false;
    for_each_match(tags, [&](std::string_view /*key*/, double /*number*/) { found = true; });
    return found;
  }
};

// Keys that limit the same measure as another.
inline constexpr Choice<std::string_view> kKindredLimits[] = {{"maxweightrating", "maxweight"},
                                                              {"maxgcweight", "maxweight"},
                                                              {"maxgcweightrating", "maxweight"},
                                                              {"width", "maxwidth"}};

// Who travels. docs/openstreetmap.md describes each field. Speeds are in km/h, and delays in seconds.
struct Profile {
  std::string name;
  std::vector<std::string> modes;  // the most specific first
  Table<Access> access;

  Table<double> speeds;  // by highway class, as are the next two
  Table<double> speeds_if_open;
  Table<double> speeds_if_signed;
  double top_speed = std::numeric_limits<double>::infinity();
  bool drives_at_limit = false;
  double limit_share_near_junctions = 1;
  Table<double> zone_limits;
  TagTable speed_caps;
  Table<double> size;

  std::vector<std::string> oneway_keys;
  TagTable oneway_implied;
  TagTable oneway_exempt;

  Table<double> ferry_speeds;
  std::vector<std::string> ferry_other_modes;

  TagTable node_delays;
  std::vector<std::string> restriction_keys;
  bool turns_round_anywhere = false;
  double turn_delay = 0;
  double u_turn_delay = 0;

  [[nodiscard]] bool is(std::string_view mode) const { return std::ranges::find(modes, mode) != modes.end(); }
  [[nodiscard]] bool has_motor() const { return is("motor_vehicle") || is("motorcar"); }
  // The vehicle's measure that a key such as `maxweightrating` limits.
  [[nodiscard]] std::optional<double> size_under(std::string_view key) const;

  // A built-in name or the path of a file.
  static Profile load(const std::string& name);
};

}  // namespace roadstar::osm
