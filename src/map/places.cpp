#include "map/places.hpp"

#include "base/text.hpp"

namespace roadstar {
namespace {

constexpr char kAliasEnd = '\x1f';

}  // namespace

Places::Places(const Network& network) {
  StringsBuilder names, aliases, regions, countries, country_names;
  std::vector<double> populations;
  std::vector<PlaceKind> kinds;
  std::vector<NodeId> nodes;
  std::vector<geo::Point> points;
  std::vector<PlaceId> node_places;
  const auto add = [&](std::string_view name, NodeId node) {
    if (node != NodeId::none) {
      node_places.resize(network.node_count(), PlaceId::none);
      PlaceId& first = node_places[index(node)];
      first = std::min(first, PlaceId{static_cast<std::uint32_t>(names.size())});
    }
    names.push_back(name);
    nodes.push_back(node);
  };

  for (const Place& place : network.places) {
    std::string joined;
    for (const std::string& alias : place.aliases) joined += alias + kAliasEnd;
    aliases.set(names.size(), joined);
    regions.set(names.size(), place.region);
    countries.set(names.size(), place.country);
    populations.push_back(place.population);
    kinds.push_back(place.kind);
    points.push_back(place.point);
    add(place.name, place.node);
  }
  for (std::uint32_t node = 0; network.ids_are_names && node < network.node_count(); ++node) {
    if (node_places.empty() || node_places[node] == PlaceId::none) add(network.node_ids[node], NodeId{node});
  }
  for (const auto& [code, name] : network.country_names) {
    country_names.push_back(code);
    country_names.push_back(name);
  }

  names_ = std::move(names).finish();
  aliases_ = std::move(aliases).finish();
  regions_ = std::move(regions).finish();
  countries_ = std::move(countries).finish();
  country_names_ = std::move(country_names).finish();
  populations_ = std::move(populations);
  kinds_ = std::move(kinds);
  nodes_ = std::move(nodes);
  points_ = std::move(points);
  node_places_ = std::move(node_places);
}

void Places::copy_to(Network& network) const {
  network.ids_are_names = size() > populations_.size();
  for (std::uint32_t i = 0; i < populations_.size(); ++i) {
    const PlaceId place{i};
    const auto others = aliases(place);
    network.places.push_back({std::string(name(place)),
                              {others.begin(), others.end()},
                              std::string(region(place)),
                              std::string(country(place)),
                              population(place),
                              node(place),
                              own_point(place),
                              kind(place)});
  }
  for (std::size_t i = 0; i < country_names_.size(); i += 2) {
    network.country_names.emplace_back(country_names_[i], country_names_[i + 1]);
  }
}

std::vector<std::string_view> Places::aliases(PlaceId place) const {
  auto all = split(aliases_[index(place)], kAliasEnd);
  all.pop_back();
  return all;
}

std::string Places::full_name(PlaceId place) const {
  std::string full(name(place));
  if (!region(place).empty() && region(place) != name(place)) append_listed(full, region(place));
  if (!country(place).empty()) append_listed(full, country(place));
  return full;
}

bool Places::sound(std::size_t node_count) const {
  const auto is_place = [&](PlaceId place) { return index(place) < size(); };
  const bool columns =
      names_.sound() && aliases_.sound() && regions_.sound() && countries_.sound() &&
      country_names_.sound() && nodes_.size() == size() && populations_.size() <= size() &&
      std::ranges::all_of(nodes_,
                          [&](NodeId node) { return node == NodeId::none || index(node) < node_count; }) &&
      std::ranges::all_of(node_places_,
                          [&](PlaceId place) { return place == PlaceId::none || is_place(place); });
  if (!columns) return false;
  const NameIndex& names = name_index();
  return names.keys.sound() && names.places.size() == names.keys.size() &&
         names.ranks.size() == names.keys.size() && std::ranges::all_of(names.places, is_place);
}

}  // namespace roadstar
