#include <unordered_map>

#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/mapping/stages.hpp"

namespace roadstar::formats {
namespace {

// The place that has each name; null where several have it.
using PlacesByName = std::unordered_map<std::string_view, Place*>;

PlacesByName places_by_name(Network& network) {
  PlacesByName places;
  for (Place& place : network.places) {
    const auto [entry, is_new] = places.emplace(place.name, &place);
    if (!is_new) entry->second = nullptr;
  }
  return places;
}

[[noreturn]] void fail_at_road_to(const Draft& draft, NodeId node, std::string_view problem) {
  const auto& roads = draft.network.roads;
  const auto road =
      std::ranges::find_if(roads, [&](const Road& r) { return r.from == node || r.to == node; });
  fail("{}: the road goes to {}, {}", draft.origins.of(road - roads.begin()), quote(draft.ids[index(node)]),
       problem);
}

std::optional<std::size_t> position_in_list(const Draft& draft, std::string_view id) {
  const auto number = draft.facts.nodes_by_position && all_digits(id) ? parse_number(id) : std::nullopt;
  if (!number || *number >= static_cast<double>(draft.listed.size())) return std::nullopt;
  return static_cast<std::size_t>(*number);
}

// The nodes in their final order; `same` says which node each id stands for.
std::vector<NodeId> match_unlisted(Draft& draft, std::vector<NodeId>& same) {
  std::vector<NodeId> order = draft.listed;
  for (const NodeId node : order) same[index(node)] = node;
  if (order.size() == same.size()) return order;
  const PlacesByName places = places_by_name(draft.network);
  std::size_t strangers = 0;
  for (std::uint32_t number = 0; number < same.size(); ++number) {
    const NodeId node{number};
    if (same[number] != NodeId::none) continue;
    same[number] = node;
    if (const auto named = places.find(draft.ids[number]); named != places.end()) {
      Place* place = named->second;
      if (place == nullptr) fail_at_road_to(draft, node, "which is the name of several towns; use an id");
      if (place->node == NodeId::none) draft.set_point(place->node = node, std::exchange(place->point, {}));
      same[number] = place->node;
    } else if (const auto position = position_in_list(draft, draft.ids[number])) {
      same[number] = draft.listed[*position];
    } else if (draft.facts.own_format && draft.facts.lists_towns) {
      fail_at_road_to(draft, node, "an unknown town; add it to \"towns\" or correct the spelling");
    } else if (!draft.listed.empty() && !draft.facts.is_layer && strangers++ == 0) {
      draft.remarks.push_back("some nodes are not in the node table, such as " + quote(draft.ids[number]));
    }
    if (same[number] == node) order.push_back(node);
  }
  return order;
}

void renumber(Draft& draft, const std::vector<NodeId>& order, std::vector<NodeId> same) {
  if (order.size() == same.size() && std::ranges::is_sorted(order)) return;
  Network& network = draft.network;
  Interner ids;
  std::vector<geo::Point> points;
  std::vector<NodeId> numbers(same.size());
  for (const NodeId node : order) {
    numbers[index(node)] = NodeId{ids.add(draft.ids[index(node)]).first};
    if (!network.points.empty()) points.push_back(draft.point(node));
  }
  const auto update = [&](NodeId& node) {
    node = node == NodeId::none ? node : numbers[index(same[index(node)])];
  };
  for (Road& road : network.roads) {
    update(road.from);
    update(road.to);
  }
  for (Place& place : network.places) update(place.node);
  for (NodeId& node : draft.dead_ends) update(node);
  draft.ids = std::move(ids);
  network.points = std::move(points);
}

void resolve_estimates(Draft& draft) {
  if (draft.facts.estimates.empty()) return;
  const PlacesByName places = places_by_name(draft.network);
  auto& tables = draft.network.estimates;
  for (const Facts::Estimate& estimate : draft.facts.estimates) {
    const auto node_called = [&](const std::string& name) {
      if (const auto number = draft.ids.find(name)) return NodeId{*number};
      const auto named = places.find(name);
      if (named != places.end() && named->second != nullptr && named->second->node != NodeId::none) {
        return named->second->node;
      }
      fail("{}: the estimates name {}, an unknown town; use a town's id or its one name", estimate.where,
           quote(name));
    };
    const NodeId goal = node_called(estimate.goal);
    if (tables.empty() || tables.back().goal != goal) tables.push_back({goal});
    tables.back().nodes.push_back(node_called(estimate.town));
    tables.back().values.push_back(estimate.value);
  }
}

bool all_numbers(const StringsBuilder& ids) {
  return std::ranges::all_of(ids.characters,
                             [](char c) { return (c >= '0' && c <= '9') || c == '-' || c == '.'; });
}

// "Bonn" and "bonn" are two nodes, which is rarely meant.
void remark_on_spellings(Draft& draft) {
  constexpr std::size_t kMostTowns = 50'000;
  const StringsBuilder& ids = draft.network.node_ids;
  Interner folded;
  for (std::size_t node = 0; ids.size() <= kMostTowns && node < ids.size(); ++node) {
    const auto [first, is_new] = folded.add(fold(ids[node]));
    if (is_new) continue;
    if (ids[node].size() < 3 || std::ranges::any_of(ids[node], is_digit)) return;
    return draft.messages.note(
        fmt::format("{} and {} are taken as two towns; spell them alike if they are one", quote(ids[first]),
                    quote(ids[node])));
  }
}

}  // namespace

void resolve_nodes(Draft& draft) {
  if (!draft.repeated_town.empty()) throw InputError(draft.repeated_town);
  Network& network = draft.network;
  if (!draft.listed.empty() || !network.places.empty() || draft.facts.lists_towns) {
    std::vector<NodeId> same(draft.ids.size(), NodeId::none);
    const std::vector<NodeId> order = match_unlisted(draft, same);
    renumber(draft, order, std::move(same));
  }
  resolve_estimates(draft);
  network.node_ids = std::move(draft.ids).take();
  if (!network.points.empty()) network.points.resize(network.node_count());
  const bool junctions = draft.facts.own_format && draft.facts.lists_towns;
  const bool named = std::ranges::any_of(network.places, [&](const Place& place) {
    return place.node != NodeId::none && place.name != network.node_ids[index(place.node)];
  });
  network.ids_are_names = !junctions && !named && !all_numbers(network.node_ids);
  if (network.ids_are_names) remark_on_spellings(draft);
}

}  // namespace roadstar::formats
