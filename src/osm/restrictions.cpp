#include <algorithm>

#include "osm/stages.hpp"

namespace roadstar::osm {
namespace {

using Path = std::vector<DirectedRoad>;

// Trails grow with the square of a restriction's length. Real ones have a few roads.
constexpr std::size_t kLongestApproach = 200;

// Finds the directed roads that a restriction's members stand for.
class Resolver {
 public:
  Resolver(const Extract& extract, const Streets& streets) : extract_(extract), streets_(streets) {}

  // Each path from the end of a `from` way to the end of the via.
  [[nodiscard]] std::vector<Path> approaches(const Restriction& restriction) const {
    std::vector<Path> paths;
    for (const OsmId way : restriction.from) {
      for (const DirectedRoad from : directed_roads_of(way)) {
        Path path{from};
        const bool fits = restriction.via_ways.empty() ? streets_.head(from) == node_of(*restriction.via_node)
                                                       : follow(restriction.via_ways, path);
        if (fits && std::ranges::all_of(path, [&](DirectedRoad p) { return streets_.open(p); }))
          paths.push_back(path);
      }
    }
    return paths;
  }

  // The directed roads of the `to` ways that go on from the approach.
  [[nodiscard]] std::vector<DirectedRoad> exits(const Restriction& restriction, DirectedRoad last) const {
    std::vector<DirectedRoad> found;
    for (const OsmId way : restriction.to) {
      for (const DirectedRoad to : directed_roads_of(way)) {
        if (streets_.tail(to) == streets_.head(last) && streets_.open(to)) found.push_back(to);
      }
    }
    // A way that runs through the via leads both on and back; the kind of turn tells which is meant.
    if (found.size() > 1 && includes(found, last.reversed()) && restriction.to.size() == 1) {
      std::erase_if(found,
                    [&](DirectedRoad to) { return (to == last.reversed()) != restriction.kind.u_turn; });
    }
    return found;
  }

 private:
  [[nodiscard]] NodeId node_of(OsmId id) const {
    const std::uint32_t node = extract_.node_ids.find(id);
    return node == kNone ? NodeId::none : streets_.nodes[node];
  }

  // In the order of travel: along the whole way, then back.
  [[nodiscard]] Path directed_roads_of(OsmId id) const {
    const std::uint32_t way = extract_.way_ids.find(id);
    if (way == kNone) return {};
    const auto [first, end] = streets_.way_roads[way];
    Path directed_roads;
    for (std::uint32_t road = first; road < end; ++road)
      directed_roads.push_back(DirectedRoad::of(RoadId{road}, false));
    for (std::uint32_t road = end; road > first; --road)
      directed_roads.push_back(DirectedRoad::of(RoadId{road - 1}, true));
    return directed_roads;
  }

  // Extends the path by the whole of the way, if that starts where the path ends.
  bool extend(OsmId way, Path& path) const {
    const Path both = directed_roads_of(way);
    const std::size_t half = both.size() / 2;
    for (const auto along : {std::span(both).first(half), std::span(both).last(half)}) {
      if (along.empty() || streets_.tail(along.front()) != streets_.head(path.back())) continue;
      path.insert(path.end(), along.begin(), along.end());
      return true;
    }
    return false;
  }

  // Mappers list via ways in any order.
  bool follow(std::vector<OsmId> ways, Path& path) const {
    while (!ways.empty() && path.size() <= kLongestApproach) {
      const auto next = std::ranges::find_if(ways, [&](OsmId way) { return extend(way, path); });
      if (next == ways.end()) return false;
      ways.erase(next);
    }
    return path.size() <= kLongestApproach;
  }

  const Extract& extract_;
  const Streets& streets_;
};

}  // namespace

std::vector<Path> approaches_of(const Extract& extract, const Streets& streets,
                                const Restriction& restriction) {
  return Resolver(extract, streets).approaches(restriction);
}

std::size_t add_restrictions(const Extract& extract, const Streets& streets, TurnBans& bans) {
  const Resolver resolver(extract, streets);
  std::size_t applied = 0;
  for (const Restriction& restriction : extract.restrictions) {
    if (!restriction.kind.in_force) continue;
    bool fits = false;
    for (const Path& approach : resolver.approaches(restriction)) {
      const auto exits = resolver.exits(restriction, approach.back());
      if (exits.empty()) continue;
      bans.add(approach, exits, restriction.kind.only);
      fits = true;
    }
    if (fits) ++applied;
  }
  return applied;
}

}  // namespace roadstar::osm
