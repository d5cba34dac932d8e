#include "osm/restriction_kind.hpp"

#include <ranges>

#include "osm/conditional.hpp"
#include "osm/tag_values.hpp"

namespace roadstar::osm {
namespace {

bool is_ban(std::string_view value) {
  return (value.starts_with("only_") || value.starts_with("no_")) && !value.ends_with("_on_red");
}

// Before conditional tags, there were `day_on`, `hour_off` and the like.
std::string hours_in_old_keys(const Tags& tags) {
  std::string hours;
  for (const std::string unit : {"day", "hour"}) {
    const std::string_view on = tags[unit + "_on"];
    if (!on.empty()) hours += fmt::format("{}-{} ", on, tags[unit + "_off"]);
  }
  return std::string(trim(hours));
}

}  // namespace

std::optional<RestrictionKind> RestrictionKind::of(const Tags& tags, const Profile& profile,
                                                   std::chrono::sys_days date) {
  const std::string_view type = tags["type"];
  if (!type.starts_with("restriction")) return std::nullopt;
  bool exempt = false;
  for_each_item(tags["except"], [&](std::string_view mode) { exempt = exempt || profile.is(mode); });
  if (exempt) return std::nullopt;

  RestrictionKind kind;
  const auto take = [&](std::string_view value) {
    kind.in_force = is_ban(value);
    kind.only = value.starts_with("only_");
    kind.u_turn = value.ends_with("u_turn");
  };
  const auto take_conditional = [&](std::string_view key, std::string_view text) {
    for (const auto& [value, holds] : clauses_of(text, profile, date)) {
      if (holds == Holds::always || (holds == Holds::perhaps && is_ban(value))) take(value);
      if (holds != Holds::never) kind.timed_rule = fmt::format("{}={}", key, text);
    }
  };
  // An older spelling names the mode in the type: type=restriction:hgv with restriction=no_left_turn.
  const bool typed = type != "restriction" && type != "restriction:conditional";
  const std::string hours = hours_in_old_keys(tags);
  for (const std::string& own_key : profile.restriction_keys | std::views::reverse) {
    if (typed && own_key == "restriction") continue;
    const std::string key = type == own_key && tags[own_key].empty() ? "restriction" : own_key;
    if (const std::string_view value = tags[key]; !value.empty()) {
      hours.empty() ? take(value) : take_conditional(key, fmt::format("{} @ ({})", value, hours));
    }
    take_conditional(key + ":conditional", tags[key + ":conditional"]);
  }
  return kind.in_force || !kind.timed_rule.empty() ? std::optional(std::move(kind)) : std::nullopt;
}

}  // namespace roadstar::osm
