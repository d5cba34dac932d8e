#include "osm/signs.hpp"

#include <set>

namespace roadstar::osm {

std::span<const Sign> about(std::span<const Sign> signs, Subject subject) {
  return std::ranges::equal_range(signs, subject, {}, [](const Sign& sign) {
    return sign.subject == Subject::reserved ? Subject::access : sign.subject;
  });
}

// Keys are added in the order of their ranks.
SignReader::SignReader(const Profile& profile) {
  std::uint32_t matter = 0;
  add_each_way("access", "", {Subject::access});
  if (profile.has_motor() && !profile.is("hov")) {
    for (const char* key : {"hov", "hov:lanes"}) add_each_way(key, "", {Subject::reserved});
  }
  for (const std::string& mode : profile.modes | std::views::reverse) {
    for (const std::string& key : {"access:" + mode, mode})
      add_each_way(key, "", {.subject = Subject::access, .names_mode = true});
  }
  ++matter;
  for (const std::string& key : profile.oneway_keys | std::views::reverse)
    add(key, {.subject = Subject::oneway, .matter = matter, .names_mode = key != "oneway"});
  add_for_modes("maxspeed", {.subject = Subject::speed, .matter = ++matter}, profile);

  std::set<std::string> limits;
  for (const auto& [key, size] : profile.size) limits.insert({key, key + ":lanes", key + ":physical"});
  for (const auto& [key, kin] : kKindredLimits) limits.emplace(key);
  for (const std::string& key : limits) {
    auto size = profile.size_under(key);
    if (!size) size = profile.size_under(key.substr(0, key.rfind(':')));
    if (size) add_for_modes(key, {.subject = Subject::size, .matter = ++matter, .size = *size}, profile);
  }
}

void SignReader::add(const std::string& key, Sign sign) {
  for (const bool conditional : {false, true}) {
    sign.conditional = conditional;
    sign.rank = static_cast<std::uint32_t>(signs_.size());
    if (keys_.add(conditional ? key + ":conditional" : key).second) signs_.push_back(sign);
  }
  starts_.set(start_of(key));
}

void SignReader::add_each_way(const std::string& stem, const std::string& ending, Sign sign) {
  add(stem + ending, sign);
  for (const bool backward : {false, true}) {
    const std::string direction = backward ? ":backward" : ":forward";
    sign.directions = Road::direction(backward);
    add(fmt::format("{}{}{}", stem, ending, direction), sign);
    if (!ending.empty()) add(fmt::format("{}{}{}", stem, direction, ending), sign);
  }
}

void SignReader::add_for_modes(const std::string& key, Sign sign, const Profile& profile) {
  add_each_way(key, "", sign);
  sign.names_mode = true;
  for (const std::string& mode : profile.modes | std::views::reverse) add_each_way(key, ':' + mode, sign);
}

Signs SignReader::read(const Tags& tags) const {
  Signs signs;
  for (const Tags::Tag& tag : tags) {
    const auto key = starts_[start_of(tag.key)] && !tag.value.empty() ? keys_.find(tag.key) : std::nullopt;
    if (key) signs.emplace_back(signs_[*key]).tag = tag;
  }
  std::sort(signs.begin(), signs.end(), [](const Sign& a, const Sign& b) { return a.rank < b.rank; });
  return signs;
}

}  // namespace roadstar::osm
