#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "map/graph/graph.hpp"
#include "map/roads/road.hpp"

namespace roadstar {

inline bool includes(std::span<const DirectedRoad> directed_roads, DirectedRoad directed_road) {
  return std::ranges::find(directed_roads, directed_road) != directed_roads.end();
}

// The turn restrictions as rules about the directed roads that a traveller has just taken.
//
// A trail is as much of that past as the rules need. The trail numbered like a directed road is that directed
// road alone; the further ones are part of the way through a restriction with via ways.
class TurnBans {
 public:
  explicit TurnBans(std::uint32_t directed_road_count)
      : directed_road_count_(directed_road_count), starts_rule_(directed_road_count) {}

  // After the approach, the exits are banned, or else they are the `only` ways on.
  void add(std::span<const DirectedRoad> approach, const std::vector<DirectedRoad>& exits, bool only);

  [[nodiscard]] std::uint32_t trail_count() const {
    return directed_road_count_ + static_cast<std::uint32_t>(long_trails_.size());
  }
  [[nodiscard]] DirectedRoad last_of(std::uint32_t trail) const {
    return trail < directed_road_count_ ? DirectedRoad{trail}
                                        : long_trails_[trail - directed_road_count_].back();
  }
  // The trail after one more directed road; kNone if that turn is banned.
  [[nodiscard]] std::uint32_t after(std::uint32_t trail, DirectedRoad next) const {
    return is_free(trail) ? next.code : after_rule(trail, next);
  }

  // Whether the trail leaves every turn open.
  [[nodiscard]] bool is_free(std::uint32_t trail) const {
    return trail < directed_road_count_ && !starts_rule_[trail];
  }

 private:
  using Path = std::vector<DirectedRoad>;
  struct Rule {
    std::uint32_t trail;
    std::vector<DirectedRoad> banned;
    std::vector<std::vector<DirectedRoad>> demanded;  // the way on must be in each of these
  };

  Rule& rule_for(std::span<const DirectedRoad> path);
  [[nodiscard]] std::uint32_t after_rule(std::uint32_t trail, DirectedRoad next) const;

  std::uint32_t directed_road_count_;
  std::vector<bool> starts_rule_;  // per directed road
  std::vector<Path> long_trails_;
  std::map<Path, Rule> rules_;
};

}  // namespace roadstar
