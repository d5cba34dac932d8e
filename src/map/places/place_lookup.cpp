#include <cstring>
#include <numeric>
#include <tuple>
#include <unordered_set>

#include "base/text.hpp"
#include "map/places/places.hpp"

namespace roadstar {
namespace {

// The reasons to doubt a namesake, which add up.
constexpr int kByAlias = 1;
constexpr int kNotPreferred = 2;
constexpr int kByRegionCode = 4;  // "Richmond, CA" is in Canada before it is in California

// Without spaces or commas, since people write "D.C." and "DC", and "Oregon, USA" and "Oregon USA".
std::string squeezed(std::string_view text) {
  std::string key = fold(text);
  std::erase_if(key, [](char c) { return c == ' ' || c == ','; });
  return key;
}

bool is_made_of(std::string_view text, std::span<const std::string> labels, int most_parts = 4) {
  if (text.empty() || most_parts == 0) return text.empty();
  return std::ranges::any_of(labels, [&](const std::string& label) {
    return !label.empty() && text.starts_with(label) &&
           is_made_of(text.substr(label.size()), labels, most_parts - 1);
  });
}

// Where a name may end and its area start: at each comma, and then at each of the last spaces.
std::vector<std::size_t> breaks_in(std::string_view text) {
  constexpr std::size_t kMostOfEach = 10;
  std::vector<std::size_t> breaks;
  for (std::size_t at = 0; at < text.size() && breaks.size() < kMostOfEach; ++at) {
    if (text[at] == ',') breaks.push_back(at);
  }
  for (std::size_t at = text.size(); at > 0 && breaks.size() < 2 * kMostOfEach; --at) {
    if (text[at - 1] == ' ') breaks.push_back(at - 1);
  }
  return breaks;
}

}  // namespace

const Places::NameIndex& Places::name_index() const {
  return index_.get([&] {
    std::vector<std::tuple<std::string, std::uint8_t, PlaceId>> entries;
    for (const PlaceId place : all()) {
      const int rank = kind(place) == PlaceKind::town ? 0 : 2;
      entries.emplace_back(fold(name(place)), rank, place);
      for (const std::string_view alias : aliases(place)) entries.emplace_back(fold(alias), rank + 1, place);
    }
    std::ranges::sort(entries);
    StringsBuilder keys;
    std::vector<PlaceId> places;
    std::vector<std::uint8_t> ranks;
    for (const auto& [key, rank, place] : entries) {
      keys.push_back(key);
      places.push_back(place);
      ranks.push_back(rank);
    }
    return NameIndex{std::move(keys).finish(), std::move(places), std::move(ranks)};
  });
}

std::size_t Places::NameIndex::lower_bound(std::string_view key) const {
  const auto before = [&](const PlaceId& entry) { return keys[&entry - places.begin()] < key; };
  return std::partition_point(places.begin(), places.end(), before) - places.begin();
}

// One pass over all the characters is many times quicker than a search of each key.
std::vector<std::size_t> Places::NameIndex::rows_holding(std::string_view part) const {
  std::vector<std::size_t> rows;
  const char* const first = keys.characters.data();
  const std::size_t size = keys.empty() ? 0 : keys.ends[keys.size() - 1];
  for (std::size_t at = 0; at < size; ++at) {
    const void* found = memmem(first + at, size - at, part.data(), part.size());
    if (found == nullptr) break;
    at = static_cast<const char*>(found) - first;
    const std::uint32_t* end = std::ranges::upper_bound(keys.ends, at);
    if (at + part.size() <= *end) rows.push_back(end - keys.ends.begin());
  }
  return rows;
}

std::vector<std::string> Places::area_labels(PlaceId place, bool with_other_region_names) const {
  std::vector<std::string> labels{squeezed(country(place))};
  for (std::size_t i = 0; i < country_names_.size(); i += 2) {
    if (country_names_[i] == country(place)) labels.push_back(squeezed(country_names_[i + 1]));
  }
  // "Kent County, Michigan" is two areas.
  for (const std::string_view part : split(region(place), ',')) labels.push_back(squeezed(part));
  if (!with_other_region_names) return labels;
  const auto area = [&](std::size_t row) {
    return std::pair(region_names_[3 * row], region_names_[3 * row + 1]);
  };
  const auto rows = std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(region_names_.size() / 3));
  const auto own = std::pair(country(place), region(place));
  for (auto row = std::ranges::lower_bound(rows, own, {}, area); row != rows.end() && area(*row) == own;
       ++row)
    labels.push_back(squeezed(region_names_[(3 * std::size_t{*row}) + 2]));
  return labels;
}

// Nothing if the place does not lie in the areas.
std::optional<int> Places::doubt_in(PlaceId place, std::string_view areas) const {
  const std::string wanted = squeezed(areas);
  if (wanted.empty() || is_made_of(wanted, area_labels(place, false))) return 0;
  if (is_made_of(wanted, area_labels(place, true))) return wanted.size() <= 3 ? kByRegionCode : 0;
  // A street's town answers to all its names here too.
  const auto is_its_town = [&](const Namesake& town) { return name(town.place) == region(place); };
  if (kind(place) == PlaceKind::street && std::ranges::any_of(named_in(areas, ""), is_its_town)) return 0;
  return std::nullopt;
}

std::vector<PlaceId> Places::best(std::vector<std::pair<int, PlaceId>> ranked, std::size_t most) const {
  std::ranges::sort(ranked, {}, [&](auto entry) {
    return std::tuple(entry.first, -population(entry.second), entry.second);
  });
  std::vector<PlaceId> places;
  std::unordered_set<PlaceId> seen;
  for (std::size_t i = 0; i < ranked.size() && places.size() < most; ++i) {
    if (seen.insert(ranked[i].second).second) places.push_back(ranked[i].second);
  }
  return places;
}

std::vector<Namesake> Places::named_in(std::string_view name, std::string_view areas) const {
  const NameIndex& names = name_index();
  const std::string key = fold(name);
  std::vector<Namesake> found;
  std::optional<std::uint8_t> best_rank;
  for (std::size_t i = names.lower_bound(key); i < names.keys.size() && names.keys[i] == key; ++i) {
    const PlaceId place = names.places[i];
    const bool preferred =
        std::ranges::any_of(preferred_for(place), [&](std::string_view text) { return fold(text) == key; });
    if (!preferred && names.ranks[i] > best_rank.value_or(names.ranks[i])) continue;
    const auto doubt = doubt_in(place, areas);
    if (!doubt || (!found.empty() && names.ranks[i] > *best_rank &&
                   std::ranges::count(found, place, &Namesake::place) > 0))
      continue;
    if (!best_rank) best_rank = names.ranks[i];
    found.push_back({place, *doubt + (!preferred                    ? kNotPreferred
                                      : names.ranks[i] > *best_rank ? kByAlias
                                                                    : 0)});
  }
  std::ranges::sort(found, {}, [&](const Namesake& each) {
    return std::tuple(each.doubt, -population(each.place), each.place);
  });
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

std::vector<Namesake> Places::named(std::string_view text) const {
  if (size() == 0) return {};
  auto found = named_in(text, "");
  if (!found.empty()) return found;
  for (const std::size_t at : breaks_in(text)) {
    found = named_in(text.substr(0, at), text.substr(at + 1));
    // A full name, as results print it, means no other place.
    const auto is_other = [&](const Namesake& each) { return full_name(each.place) != text; };
    if (!std::ranges::all_of(found, is_other)) std::erase_if(found, is_other);
    if (!found.empty()) break;
  }
  return found;
}

bool Places::first_outweighs(std::span<const Namesake> namesakes, double factor) const {
  if (namesakes.size() < 2 || namesakes[0].doubt < namesakes[1].doubt) return !namesakes.empty();
  const double first = population(namesakes[0].place);
  return first > 0 && first >= factor * population(namesakes[1].place);
}

std::string Places::distinct_name(PlaceId place) const {
  std::string full = full_name(place);
  if (full == name(place)) return full;
  const auto namesakes = named_in(name(place), "");
  return first_outweighs(namesakes, kLargerNamesake) && namesakes[0].place == place ? std::string(name(place))
                                                                                    : full;
}

std::vector<PlaceId> Places::search(std::string_view text, std::size_t most) const {
  const NameIndex& names = name_index();
  const std::string key = fold(text);
  std::vector<std::pair<int, PlaceId>> ranked;
  for (const Namesake& each : named(text))
    ranked.emplace_back(std::min(each.doubt - kNotPreferred, 0), each.place);
  for (std::size_t i = names.lower_bound(key); i < names.keys.size() && names.keys[i].starts_with(key); ++i) {
    ranked.emplace_back(names.keys[i] == key ? 1 : 2 + names.ranks[i], names.places[i]);
  }
  if (ranked.size() < most && !key.empty()) {
    for (const std::size_t row : names.rows_holding(' ' + key)) ranked.emplace_back(6, names.places[row]);
  }
  return best(std::move(ranked), most);
}

std::vector<PlaceId> Places::spelled_like(std::string_view text, std::size_t most) const {
  const NameIndex& names = name_index();
  const std::u32string wanted = code_points(fold(text.substr(0, text.find(','))));
  const int limit = std::clamp(static_cast<int>(wanted.size()) / 3, 1, 3);
  std::vector<std::pair<int, PlaceId>> ranked;
  for (const std::uint32_t row :
       spelling_.get([&] { return SpellingIndex(names.keys); }).nearest(wanted, limit))
    ranked.emplace_back(0, names.places[row]);
  return best(std::move(ranked), most);
}

}  // namespace roadstar
