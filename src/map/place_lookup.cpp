#include <numeric>
#include <tuple>
#include <unordered_set>

#include "base/text.hpp"
#include "map/places.hpp"

namespace roadstar {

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

bool Places::lies_in(PlaceId place, std::string_view areas) const {
  if (areas.empty()) return true;
  return std::ranges::all_of(split(areas, ','), [&](std::string_view area) {
    const std::string wanted = fold(area);
    if (wanted == fold(region(place)) || wanted == fold(country(place))) return true;
    for (std::size_t i = 0; i < country_names_.size(); i += 2) {
      if (country_names_[i] == country(place) && fold(country_names_[i + 1]) == wanted) return true;
    }
    // A street's town answers to all its names here too.
    return kind(place) == PlaceKind::street &&
           std::ranges::any_of(named_in(area, ""), [&](PlaceId town) { return name(town) == region(place); });
  });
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

std::vector<PlaceId> Places::named_in(std::string_view name, std::string_view areas) const {
  const NameIndex& names = name_index();
  const std::string key = fold(name);
  std::vector<std::pair<int, PlaceId>> ranked;
  for (std::size_t i = names.lower_bound(key); i < names.keys.size() && names.keys[i] == key; ++i) {
    if (!ranked.empty() && names.ranks[i] > ranked.front().first) break;
    if (lies_in(names.places[i], areas)) ranked.emplace_back(names.ranks[i], names.places[i]);
  }
  if (ranked.size() == 1) return {ranked.front().second};
  return best(std::move(ranked), size());
}

std::vector<PlaceId> Places::named(std::string_view text) const {
  if (size() == 0) return {};
  auto found = named_in(text, "");
  for (auto comma = text.find(','); found.empty() && comma != std::string_view::npos;
       comma = text.find(',', comma + 1)) {
    found = named_in(text.substr(0, comma), text.substr(comma + 1));
  }
  return found;
}

std::vector<PlaceId> Places::search(std::string_view text, std::size_t most) const {
  const NameIndex& names = name_index();
  const std::string key = fold(text);
  std::vector<std::pair<int, PlaceId>> ranked;
  for (const PlaceId place : named(text)) ranked.emplace_back(0, place);
  for (std::size_t i = names.lower_bound(key); i < names.keys.size() && names.keys[i].starts_with(key); ++i) {
    ranked.emplace_back(names.keys[i] == key ? 1 : 2 + names.ranks[i], names.places[i]);
  }
  if (ranked.size() < most && !key.empty()) {
    const std::string word = ' ' + key;
    for (std::size_t i = 0; i < names.keys.size(); ++i) {
      if (names.keys[i].find(word) != std::string_view::npos) ranked.emplace_back(6, names.places[i]);
    }
  }
  return best(std::move(ranked), most);
}

std::vector<PlaceId> Places::spelled_like(std::string_view text, std::size_t most) const {
  const NameIndex& names = name_index();
  const std::u32string wanted = code_points(fold(text.substr(0, text.find(','))));
  int limit = std::clamp(static_cast<int>(wanted.size()) / 3, 1, 3);
  std::vector<std::pair<int, PlaceId>> ranked;
  for (std::size_t i = 0; i < names.keys.size(); ++i) {
    if (names.keys[i].size() + limit < wanted.size()) continue;
    const int edits = edit_distance(wanted, code_points(names.keys[i]), limit);
    if (edits > limit) continue;
    if (edits < limit) ranked.clear();
    limit = edits;
    ranked.emplace_back(0, names.places[i]);
  }
  return best(std::move(ranked), most);
}

}  // namespace roadstar
