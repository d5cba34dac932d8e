#pragma once

#include "map/roads/turn_bans.hpp"
#include "osm/streets.hpp"

namespace roadstar::osm {

// The open directed roads that leave each node, in the order of the roads.
class Exits {
 public:
  explicit Exits(const Streets& streets);

  std::span<const DirectedRoad> operator[](NodeId node) const {
    return std::span(directed_roads_)
        .subspan(first_[index(node)], first_[index(node) + 1] - first_[index(node)]);
  }

 private:
  std::vector<std::uint32_t> first_;
  std::vector<DirectedRoad> directed_roads_;
};

// What a turn passes on its way into or out of the roads that are only for a route's ends.
enum class Border : std::uint8_t { none, sign, gate };

// The legal turns: a graph whose vertices are the trails of TurnBans.
struct Turns {
  Exits exits;
  Graph graph;
  std::vector<float> seconds;   // per arc
  std::vector<Border> borders;  // per arc

  static Turns of(const Extract& extract, const Streets& streets, const TurnBans& bans,
                  const Profile& profile);
};

}  // namespace roadstar::osm
