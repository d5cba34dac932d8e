#include "map/roads/turn_bans.hpp"

#include <algorithm>

namespace roadstar {

TurnBans::Rule& TurnBans::rule_for(std::span<const DirectedRoad> path) {
  const auto [entry, is_new] = rules_.try_emplace({path.begin(), path.end()}, Rule{path.front().code});
  if (is_new && path.size() > 1) {
    entry->second.trail = trail_count();
    long_trails_.push_back(entry->first);
  }
  return entry->second;
}

void TurnBans::add(std::span<const DirectedRoad> approach, const std::vector<DirectedRoad>& exits,
                   bool only) {
  starts_rule_[approach.front().code] = true;
  for (std::size_t length = 1; length < approach.size(); ++length) {
    Rule& rule = rule_for(approach.first(length));
    if (only) rule.demanded.push_back({approach[length]});
  }
  Rule& rule = rule_for(approach);
  if (only) {
    rule.demanded.push_back(exits);
  } else {
    rule.banned.insert(rule.banned.end(), exits.begin(), exits.end());
  }
}

// Restrictions overlap, so every ending of the trail has its say, and the longest that goes on is kept.
std::uint32_t TurnBans::after_rule(std::uint32_t trail, DirectedRoad next) const {
  std::uint32_t longest = kNone;
  for (Path path = trail < directed_road_count_ ? Path{DirectedRoad{trail}}
                                                : long_trails_[trail - directed_road_count_];
       !path.empty(); path.erase(path.begin())) {
    const auto rule = rules_.find(path);
    if (rule == rules_.end()) continue;
    const bool obeys =
        !includes(rule->second.banned, next) &&
        std::ranges::all_of(rule->second.demanded, [&](const Path& any) { return includes(any, next); });
    if (!obeys) return kNone;
    path.push_back(next);
    if (const auto longer = rules_.find(path); longest == kNone && longer != rules_.end()) {
      longest = longer->second.trail;
    }
    path.pop_back();
  }
  return longest == kNone ? next.code : longest;
}

}  // namespace roadstar
