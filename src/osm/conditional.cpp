#include "osm/conditional.hpp"

#include "base/words.hpp"
#include "osm/tag_values.hpp"

namespace roadstar::osm {
namespace {

constexpr std::string_view kPurposes =
    "destination delivery customers customer residents resident private permit permit_holder loading";
constexpr std::string_view kOtherUsers =
    "agricultural forestry emergency disabled doctor police military psv bus taxi hgv goods hov hazmat "
    "trailer "
    "caravan electric motorcycle moped";
constexpr std::string_view kWeather = "wet rain snow ice fog flood flooding flooded storm wind";
constexpr std::string_view kSizes = "weight weightrating axleload length width height draught";

// Such as "weight > 7.5".
Holds compare(std::string_view text, std::size_t sign, const Profile& profile) {
  const std::string quantity(trim(text.substr(0, sign)));
  const std::size_t end = std::min(text.find_first_not_of("<>=", sign), text.size());
  const auto bound = size_limit(trim(text.substr(end)));
  if (quantity == "stay" || quantity == "fuel") return Holds::never;
  if (!bound || (quantity != "occupants" && !is_one_of(quantity, kSizes))) return Holds::perhaps;
  const double own = quantity == "occupants" ? 1 : profile.size_under("max" + quantity).value_or(0);
  const char relation = own < *bound ? '<' : own > *bound ? '>' : '=';
  return text.substr(sign, end - sign).find(relation) != std::string_view::npos ? Holds::always
                                                                                : Holds::never;
}

// Words of which any may hold, such as "delivery; taxi". Nothing if one is not known.
std::optional<Holds> any_word(std::string text, const Profile& profile) {
  std::ranges::replace(text, ',', ';');
  std::optional<Holds> most;
  bool known = true;
  for_each_item(text, [&](std::string_view word) {
    const Holds holds = profile.is(word) || word == "dry" ? Holds::always
                        : is_one_of(word, kPurposes)      ? Holds::at_ends
                        : is_one_of(word, kWeather)       ? Holds::not_now
                                                          : Holds::never;
    known = known && (holds != Holds::never || is_one_of(word, kOtherUsers));
    most = std::max(most.value_or(holds), holds);
  });
  return known ? most : std::nullopt;
}

Holds at_noon_on_weekdays(std::string_view hours, std::chrono::sys_days date) {
  int days = 0;
  for (auto weekday = std::chrono::Monday; weekday != std::chrono::Saturday; ++weekday) {
    const auto covered = covers(hours, {date, weekday, 12 * 60});
    if (!covered) return Holds::perhaps;
    if (*covered) ++days;
  }
  return days == 0 ? Holds::not_now : days == 5 ? Holds::always : Holds::perhaps;
}

Holds judge(std::string_view condition, const Profile& profile, std::chrono::sys_days date) {
  constexpr std::string_view kAnd = " and ";
  std::string text = lowercase(condition);
  std::ranges::replace_if(text, [](char c) { return c == '(' || c == ')'; }, ' ');
  Holds least = Holds::always;
  for (std::size_t first = 0, end = 0; end < text.size(); first = end + kAnd.size()) {
    end = std::min(text.find(kAnd, first), text.size());
    const std::string_view part = trim(std::string_view(text).substr(first, end - first));
    if (const std::size_t sign = part.find_first_of("<>="); sign != std::string_view::npos) {
      least = std::min(least, compare(part, sign, profile));
    } else {
      const auto by_words = any_word(std::string(part), profile);
      least = std::min(least, by_words ? *by_words : at_noon_on_weekdays(part, date));
    }
  }
  return text.empty() ? Holds::perhaps : least;
}

}  // namespace

std::vector<Clause> clauses_of(std::string_view text, const Profile& profile, std::chrono::sys_days date) {
  constexpr auto kNowhere = std::string_view::npos;
  std::vector<Clause> clauses;
  while (!text.empty()) {
    const std::size_t at = std::min(text.find('@'), text.size());
    const std::string_view value = trim(text.substr(0, at));
    text.remove_prefix(std::min(at + 1, text.size()));
    // Hours have semicolons of their own, with or without brackets, so the next "@" tells where they end.
    const std::size_t next = text.find('@');
    const std::size_t end = std::min(next == kNowhere ? next : text.find_last_of(";,", next), text.size());
    clauses.push_back({value, judge(text.substr(0, end), profile, date)});
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return clauses;
}

}  // namespace roadstar::osm
