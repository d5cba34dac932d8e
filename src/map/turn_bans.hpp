#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "map/graph.hpp"
#include "map/road.hpp"

namespace roadstar {

inline bool includes(std::span<const Passage> passages, Passage passage) {
  return std::ranges::find(passages, passage) != passages.end();
}

// The turn restrictions as rules about the passages that a traveller has just taken.
//
// A trail is as much of that past as the rules need. The trail numbered like a passage is that passage
// alone; the further ones are part of the way through a restriction with via ways.
class TurnBans {
 public:
  explicit TurnBans(std::uint32_t passage_count)
      : passage_count_(passage_count), starts_rule_(passage_count) {}

  // After the approach, the exits are banned, or else they are the `only` ways on.
  void add(std::span<const Passage> approach, const std::vector<Passage>& exits, bool only);

  [[nodiscard]] std::uint32_t trail_count() const {
    return passage_count_ + static_cast<std::uint32_t>(long_trails_.size());
  }
  [[nodiscard]] Passage last_of(std::uint32_t trail) const {
    return trail < passage_count_ ? Passage{trail} : long_trails_[trail - passage_count_].back();
  }
  // The trail after one more passage; kNone if that turn is banned.
  [[nodiscard]] std::uint32_t after(std::uint32_t trail, Passage next) const {
    return is_free(trail) ? next.code : after_rule(trail, next);
  }

  // Whether the trail leaves every turn open.
  [[nodiscard]] bool is_free(std::uint32_t trail) const {
    return trail < passage_count_ && !starts_rule_[trail];
  }

 private:
  using Path = std::vector<Passage>;
  struct Rule {
    std::uint32_t trail;
    std::vector<Passage> banned;
    std::vector<std::vector<Passage>> demanded;  // the way on must be in each of these
  };

  Rule& rule_for(std::span<const Passage> path);
  [[nodiscard]] std::uint32_t after_rule(std::uint32_t trail, Passage next) const;

  std::uint32_t passage_count_;
  std::vector<bool> starts_rule_;  // per passage
  std::vector<Path> long_trails_;
  std::map<Path, Rule> rules_;
};

}  // namespace roadstar
