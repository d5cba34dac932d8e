#include "osm/turns.hpp"

#include <numeric>

namespace roadstar::osm {
namespace {

constexpr float kHairpinDegrees = 135;

class TurnMaker {
 public:
  TurnMaker(const Streets& streets, const Exits& exits, const TurnBans& bans, const Profile& profile)
      : streets_(streets), exits_(exits), bans_(bans), profile_(profile) {}

  Turns make() && {
    std::vector<ArcId> first_arc{0};
    for (std::uint32_t trail = 0; trail < bans_.trail_count(); ++trail) {
      if (streets_.open(bans_.last_of(trail))) add_turns(trail);
      if (heads_.size() > kMostItems) fail("the map has more than {} turns; cut it down", kMostItems);
      first_arc.push_back(static_cast<ArcId>(heads_.size()));
    }
    turns_.graph = {std::move(first_arc), std::move(heads_)};
    return std::move(turns_);
  }

 private:
  [[nodiscard]] const NodeUse& node_after(Passage in) const {
    return streets_.node_uses[index(streets_.head(in))];
  }

  // From 0 for straight on to 180 for straight back.
  [[nodiscard]] float degrees(Passage in, Passage out) const {
    const float apart =
        streets_.detail(in).departure[!in.backward()] - streets_.detail(out).departure[out.backward()];
    return std::abs(180 - std::abs(apart));
  }

  // Where the two halves of a divided street join, going from one to the other is turning round in
  // mid-street.
  [[nodiscard]] bool turns_round(Passage in, Passage out) const {
    if (out == in.reversed()) return true;
    const NodeId node = streets_.head(in);
    const auto is_half = [&](Passage p) {
      return !streets_.open(p.reversed()) && !streets_.road(p).has(Road::kRoundabout);
    };
    return streets_.degree(node) == 3 && is_half(in) && is_half(out) && degrees(in, out) > kHairpinDegrees &&
           streets_.detail(in).name == streets_.detail(out).name &&
           std::ranges::any_of(exits_[node], [&](Passage p) { return streets_.open(p.reversed()); });
  }

  [[nodiscard]] Border border(Passage in, Passage out) const {
    if (streets_.access(in) != streets_.access(out)) return Border::sign;
    const bool gated = node_after(in).access == Access::ends_only && out != in.reversed();
    return gated && streets_.access(in) == Access::open ? Border::gate : Border::none;
  }

  [[nodiscard]] bool is_blocked(Passage in, Passage out) const {
    return node_after(in).access == Access::closed && out != in.reversed();
  }

  // Whether the street ends here for through traffic.
  [[nodiscard]] bool is_dead_end(std::uint32_t trail, Passage in) const {
    return std::ranges::none_of(exits_[streets_.head(in)], [&](Passage out) {
      const bool enters_zone = border(in, out) != Border::none && streets_.access(in) == Access::open;
      return !turns_round(in, out) && !is_blocked(in, out) && !enters_zone &&
             bans_.after(trail, out) != kNone;
    });
  }

  [[nodiscard]] double seconds(Passage in, Passage out, bool round) const {
    if (round) return profile_.u_turn_delay;
    const double delay = node_after(in).delay;
    if (streets_.degree(streets_.head(in)) < 3) return delay;
    const double right_angles = degrees(in, out) / 90;
    return delay + profile_.turn_delay * right_angles * right_angles;
  }

  void add_turns(std::uint32_t trail) {
    const Passage in = bans_.last_of(trail);
    for (const Passage out : exits_[streets_.head(in)]) {
      const std::uint32_t next = bans_.after(trail, out);
      if (next == kNone || is_blocked(in, out)) continue;
      const bool round = turns_round(in, out);
      if (round && !profile_.turns_round_anywhere && !node_after(in).turning_place &&
          !is_dead_end(trail, in)) {
        continue;
      }
      heads_.push_back(next);
      turns_.seconds.push_back(static_cast<float>(seconds(in, out, round)));
      turns_.borders.push_back(border(in, out));
    }
  }

  const Streets& streets_;
  const Exits& exits_;
  const TurnBans& bans_;
  const Profile& profile_;
  std::vector<StateId> heads_;
  Turns turns_;
};

}  // namespace

Exits::Exits(const Streets& streets) : first_(streets.network.node_count() + 1) {
  for (Passage p; p.code < streets.passage_count(); ++p.code) {
    if (streets.open(p)) ++first_[index(streets.tail(p))];
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  passages_.resize(first_.back());
  for (Passage p{streets.passage_count()}; p.code-- > 0;) {
    if (streets.open(p)) passages_[--first_[index(streets.tail(p))]] = p;
  }
}

Turns Turns::of(const Streets& streets, const Exits& exits, const TurnBans& bans, const Profile& profile) {
  return TurnMaker(streets, exits, bans, profile).make();
}

}  // namespace roadstar::osm
