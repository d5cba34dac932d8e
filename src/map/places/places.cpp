#include "map/places/places.hpp"

#include <set>

#include "base/text.hpp"

namespace roadstar {
namespace {

constexpr char kAliasEnd = '\x1f';

std::string packed_names(const std::vector<std::string>& names) {
  std::string packed;
  for (const std::string& name : names) packed += name + kAliasEnd;
  return packed;
}

std::vector<std::string_view> unpacked_names(std::string_view packed) {
  if (packed.empty()) return {};
  auto names = split(packed, kAliasEnd);
  names.pop_back();
  return names;
}

}  // namespace

Places::Places(const Network& network) {
  StringsBuilder names, aliases, preferred, regions, countries, country_names, region_names;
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
    aliases.set(names.size(), packed_names(place.aliases));
    preferred.set(names.size(), packed_names(place.preferred_for));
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
  for (const auto& [country, region, name] : std::set(network.area_names.begin(), network.area_names.end())) {
    StringsBuilder& column = region.empty() ? country_names : region_names;
    column.push_back(country);
    if (!region.empty()) column.push_back(region);
    column.push_back(name);
  }

  names_ = std::move(names).finish();
  aliases_ = std::move(aliases).finish();
  preferred_for_ = std::move(preferred).finish();
  region_names_ = std::move(region_names).finish();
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
    const auto preferred = preferred_for(place);
    network.places.push_back({std::string(name(place)),
                              {others.begin(), others.end()},
                              std::string(region(place)),
                              std::string(country(place)),
                              population(place),
                              node(place),
                              own_point(place),
                              kind(place),
                              {preferred.begin(), preferred.end()}});
  }
  network.area_names = area_names();
}

std::vector<AreaName> Places::area_names() const {
  std::vector<AreaName> all;
  for (std::size_t i = 0; i < country_names_.size(); i += 2)
    all.push_back({std::string(country_names_[i]), "", std::string(country_names_[i + 1])});
  for (std::size_t i = 0; i < region_names_.size(); i += 3) {
    all.push_back({std::string(region_names_[i]), std::string(region_names_[i + 1]),
                   std::string(region_names_[i + 2])});
  }
  return all;
}

std::vector<std::string_view> Places::aliases(PlaceId place) const {
  return unpacked_names(aliases_[index(place)]);
}

std::vector<std::string_view> Places::preferred_for(PlaceId place) const {
  return unpacked_names(preferred_for_[index(place)]);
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
      names_.sound() && aliases_.sound() && preferred_for_.sound() && region_names_.sound() &&
      regions_.sound() && countries_.sound() && country_names_.sound() && nodes_.size() == size() &&
      populations_.size() <= size() &&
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
