#pragma once

#include <map>

#include "osm/streets.hpp"

namespace roadstar::osm {

// The turn restrictions as rules about the passages that a traveller has just taken.
//
// A trail is as much of that past as the rules need. The trail numbered like a passage is that passage
// alone; the further ones are part of the way through a restriction with via ways.
class TurnBans {
 public:
  TurnBans(const Extract& extract, const Streets& streets);

  [[nodiscard]] std::uint32_t trail_count() const {
    return passage_count_ + static_cast<std::uint32_t>(long_trails_.size());
  }
  [[nodiscard]] Passage last_of(std::uint32_t trail) const {
    return trail < passage_count_ ? Passage{trail} : long_trails_[trail - passage_count_].back();
  }
  // The trail after one more passage; kNone if that turn is banned.
  [[nodiscard]] std::uint32_t after(std::uint32_t trail, Passage next) const {
    return trail < passage_count_ && !starts_rule_[trail] ? next.code : after_rule(trail, next);
  }

  // How many restrictions fit the roads.
  [[nodiscard]] std::size_t applied() const { return applied_; }

 private:
  using Path = std::vector<Passage>;
  struct Rule {
    std::uint32_t trail;
    std::vector<Passage> banned;
    std::vector<std::vector<Passage>> demanded;  // the way on must be in each of these
  };

  Rule& rule_for(std::span<const Passage> path);
  void add(std::span<const Passage> approach, const std::vector<Passage>& exits, bool only);
  [[nodiscard]] std::uint32_t after_rule(std::uint32_t trail, Passage next) const;

  std::uint32_t passage_count_;
  std::vector<bool> starts_rule_;  // per passage
  std::vector<Path> long_trails_;
  std::map<Path, Rule> rules_;
  std::size_t applied_ = 0;
};

}  // namespace roadstar::osm
