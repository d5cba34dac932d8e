#pragma once

#include "base/text.hpp"
#include "osm/rules.hpp"

namespace roadstar::test {

inline constexpr std::chrono::sys_days kSummerDay = std::chrono::July / 15 / 2026;

// Tags have spaces between them, or bars if a value has spaces.
inline std::optional<osm::WayUse> use_of(const std::string& profile_name, std::string_view text) {
  osm::Tags tags;
  for (const std::string_view tag : split(text, text.find(" | ") == std::string_view::npos ? ' ' : '|'))
    tags.add(trim(tag.substr(0, tag.find('='))), trim(tag.substr(tag.find('=') + 1)));
  const auto profile = osm::Profile::load(profile_name);
  return osm::Rules(profile, kSummerDay).way(tags);
}

// A letter for each direction: o for open, e for a route's ends only, - for closed.
inline std::string access_of(const std::string& profile, std::string_view tags) {
  const auto use = use_of(profile, tags);
  return use ? std::string{"oe-"[index(use->access[0])], "oe-"[index(use->access[1])]} : "--";
}

}  // namespace roadstar::test
