#pragma once

#include <chrono>

#include "osm/profile.hpp"

namespace roadstar::osm {

struct RestrictionKind {
  bool in_force = false;  // at noon on a weekday
  bool only = false;      // bans every other way on, and not this one
  bool u_turn = false;
  std::string timed_rule;  // as "key=value", if it depends on the time

  // Nothing unless the relation is a turn restriction that binds the traveller, now or at other times.
  static std::optional<RestrictionKind> of(const Tags& tags, const Profile& profile,
                                           std::chrono::sys_days date);
};

}  // namespace roadstar::osm
