#include "planner/closures.hpp"

#include "map/road_class.hpp"
#include "planner/locate.hpp"

namespace roadstar {
namespace {

std::optional<Road::Flag> class_named(std::string_view text) {
  constexpr Choice<Road::Flag> kPlurals[] = {
      {"tolls", Road::kToll}, {"ferries", Road::kFerry}, {"motorways", Road::kMotorway}};
  const auto flag = find_choice(kAvoidableClasses, text);
  return flag ? flag : find_choice(kPlurals, text);
}

std::optional<RoadId> numbered_road(const RoadMap& map, std::string_view text) {
  const double number = text.starts_with('#') ? parse_number(text.substr(1)).value_or(0) : 0;
  if (!(number >= 1 && number <= map.road_count()) || number != std::floor(number)) return std::nullopt;
  return RoadId{static_cast<std::uint32_t>(number) - 1};
}

// Adds each road to the texts that are still without one and that key_of(road) matches, in one pass.
template <class KeyOf>
void match(const RoadMap& map, std::span<const std::string> keys, KeyOf key_of,
           std::vector<std::vector<RoadId>>& roads) {
  std::unordered_multimap<std::string_view, std::size_t> wanted;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (roads[i].empty() && !keys[i].empty()) wanted.emplace(keys[i], i);
  }
  for (std::uint32_t road = 0; road < map.road_count() && !wanted.empty(); ++road) {
    const auto key = key_of(RoadId{road});
    if (key.empty()) continue;
    for (auto [hit, end] = wanted.equal_range(key); hit != end; ++hit)
      roads[hit->second].push_back(RoadId{road});
  }
}

void close_town(const Atlas& atlas, const std::string& text, Conditions& conditions) try {
  const Location location = locate(atlas, text);
  if (location.at_node()) {
    conditions.closed_nodes.insert(location.node);
    return;
  }
  for (const RoadPoint& on : location.on_roads) conditions.closed_roads.insert(on.road);
} catch (const InputError& error) {
  fail("cannot avoid {}: it is not toll, ferry, motorway or a road's id or name, and {}", quote(text),
       error.what());
}

}  // namespace

std::vector<std::vector<RoadId>> roads_called(const RoadMap& map, std::span<const std::string> texts) {
  std::vector<std::vector<RoadId>> roads(texts.size());
  std::vector<std::string> folded;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (const auto road = numbered_road(map, texts[i])) roads[i] = {*road};
    folded.push_back(fold(texts[i]));
  }
  const auto folding = [](std::string_view text) { return text.empty() ? std::string() : fold(text); };
  match(map, texts, [&](RoadId road) { return map.id(road); }, roads);
  match(map, folded, [&](RoadId road) { return folding(map.name(road)); }, roads);
  match(map, folded, [&](RoadId road) { return folding(map.ref(road)); }, roads);
  return roads;
}

void avoid(const Atlas& atlas, std::span<const std::string> things, Conditions& conditions) {
  std::vector<std::string> road_texts;
  std::vector<std::string> others;
  for (const std::string& thing : things) {
    if (const auto flag = class_named(thing)) {
      conditions.closed_flags |= *flag;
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
      close_town(atlas, others[i], conditions);
      continue;
    }
    conditions.closed_roads.insert(roads[i].begin(), roads[i].end());
    if (map.node_with_id(others[i])) {
      atlas.messages().note(fmt::format("closed the road {0}; to close the node, write id:{1}",
                                        quote(others[i]), printable(others[i])));
    }
  }
}

}  // namespace roadstar
