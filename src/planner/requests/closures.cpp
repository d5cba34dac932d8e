#include "map/roads/road_class.hpp"
#include "planner/requests/query.hpp"

namespace roadstar {
namespace {

std::optional<Road::Flag> class_named(std::string_view text) {
  constexpr Choice<Road::Flag> kPlurals[] = {
      {"tolls", Road::kToll}, {"ferries", Road::kFerry}, {"motorways", Road::kMotorway}};
  const auto flag = find_choice(kAvoidableClasses, text);
  return flag ? flag : find_choice(kPlurals, text);
}

void check_recorded(const Atlas& atlas, Road::Flag flag) {
  const RoadMap& map = atlas.map();
  if (map.is(MapKind::streets) ||
      std::ranges::any_of(map.roads(), [&](RoadId id) { return map.road(id).has(flag); }))
    return;
  const std::string_view kind = name_in(kAvoidableClasses, flag);
  // An overview's roads do take tolls and motorways, so the route would pass for one that avoids them.
  if (map.is(MapKind::overview) && flag != Road::kFerry) {
    fail(
        "cannot avoid {0}s: this map is an overview, and does not record them; use a map that does, such as "
        "an OpenStreetMap extract",
        kind);
  }
  atlas.messages().note(
      fmt::format("no road of this map is marked as {0}, so avoiding {0} changes nothing", kind));
}

std::optional<RoadId> numbered_road(const RoadMap& map, std::string_view text) {
  const double number = text.starts_with('#') ? parse_number(text.substr(1)).value_or(0) : 0;
  if (!(number >= 1 && number <= map.road_count()) || number != std::floor(number)) return std::nullopt;
  return RoadId{static_cast<std::uint32_t>(number) - 1};
}

enum class Match { exact, folded };

// Adds each road to the texts that are still without one and that its cell of the column matches, in one
// pass.
void match(const RoadMap& map, const Strings& column, std::span<const std::string> texts, Match how,
           std::vector<std::vector<RoadId>>& roads) {
  Interner keys;
  std::vector<std::vector<std::size_t>> askers;  // per key
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const std::string key = how == Match::exact ? texts[i] : fold(texts[i]);
    if (!roads[i].empty() || key.empty()) continue;
    const auto [number, is_new] = keys.add(key);
    (is_new ? askers.emplace_back() : askers[number]).push_back(i);
  }
  // Many roads share a name, and folding takes far longer than looking up.
  Interner seen;
  std::vector<std::optional<std::uint32_t>> keys_seen;
  const auto folded_key = [&](std::string_view cell) {
    const auto [number, is_new] = seen.add(cell);
    return is_new ? keys_seen.emplace_back(keys.find(fold(cell))) : keys_seen[number];
  };
  const std::size_t count = askers.empty() ? 0 : std::min<std::size_t>(column.size(), map.road_count());
  for (std::uint32_t road = 0; road < count; ++road) {
    if (column[road].empty()) continue;
    const auto key = how == Match::exact ? keys.find(column[road]) : folded_key(column[road]);
    if (!key) continue;
    for (const std::size_t asker : askers[*key]) roads[asker].push_back(RoadId{road});
  }
}

void close_town(const Atlas& atlas, const std::string& text, Changes& changes) try {
  const Location location = locate(atlas, text);
  if (location.at_node()) {
    changes.closed_nodes.insert(location.node);
    return;
  }
  for (const RoadPoint& on : location.on_roads) changes.closed_roads.insert(on.road);
} catch (const InputError& error) {
  fail("cannot avoid {}: it is not toll, ferry, motorway or a road's id or name, and {}", quote(text),
       error.marked());
}

}  // namespace

std::vector<std::vector<RoadId>> roads_called(const RoadMap& map, std::span<const std::string> texts) {
  std::vector<std::vector<RoadId>> roads(texts.size());

  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (const auto road = numbered_road(map, texts[i])) roads[i] = {*road};
  }
  match(map, map.road_ids(), texts, Match::exact, roads);
  match(map, map.road_names(), texts, Match::folded, roads);
  match(map, map.road_refs(), texts, Match::folded, roads);
  return roads;
}

void avoid(const Atlas& atlas, std::span<const std::string> things, Changes& changes) {
  std::vector<std::string> road_texts;
  std::vector<std::string> others;
  for (const std::string& thing : things) {
    if (const auto flag = class_named(thing)) {
      check_recorded(atlas, *flag);
      changes.closed_flags |= *flag;
      continue;
    }
    others.push_back(thing);
    road_texts.push_back(thing.starts_with("road:") ? thing.substr(5)
                         : thing.starts_with("id:") ? ""
                                                    : thing);
  }

  const RoadMap& map = atlas.map();
  const auto roads = roads_called(map, road_texts);
  for (std::size_t i = 0; i < others.size(); ++i) {
    if (roads[i].empty()) {
      close_town(atlas, others[i], changes);
      continue;
    }
    changes.closed_roads.insert(roads[i].begin(), roads[i].end());
    if (map.node_with_id(others[i])) {
      atlas.messages().note(fmt::format("closed the road {0}; to close the node, write id:{1}",
                                        quote(others[i]), printable(others[i])));
    }
  }
}

}  // namespace roadstar
