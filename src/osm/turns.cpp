#include "osm/turns.hpp"

#include <numeric>

#include "osm/roundabouts.hpp"

namespace roadstar::osm {
namespace {

// The cosine of a turn by 135 degrees.
constexpr float kHairpin = -0.707F;

class TurnMaker {
 public:
  TurnMaker(const Extract& extract, const Streets& streets, const TurnBans& bans, const Profile& profile)
      : extract_(extract),
        streets_(streets),
        bans_(bans),
        profile_(profile),
        headings_(extract, streets),
        turns_{Exits(streets)},
        roundabouts_(extract, streets, headings_) {}

  Turns make() && {
    std::size_t most = 0;
    for (std::uint32_t trail = 0; trail < bans_.trail_count(); ++trail) {
      most += turns_.exits[streets_.head(bans_.last_of(trail))].size();
    }
    if (most > kMostItems)
      fail("the map has more than {} turns; cut it down with `osmium extract`", kMostItems);
    heads_.reserve(most);
    turns_.seconds.reserve(most);
    turns_.borders.reserve(most);
    std::vector<ArcId> first_arc(bans_.trail_count() + 1);
    for (std::uint32_t trail = 0; trail < bans_.trail_count(); ++trail) {
      const DirectedRoad in = bans_.last_of(trail);
      const NodeId node = streets_.head(in);
      if (streets_.open(in)) add_turns({trail, in, node, streets_.node_uses[index(node)]});
      first_arc[trail + 1] = static_cast<ArcId>(heads_.size());
    }
    turns_.graph = {std::move(first_arc), std::move(heads_)};
    return std::move(turns_);
  }

 private:
  struct Arrival {
    std::uint32_t trail;
    DirectedRoad in;
    NodeId node;
    NodeUse use;
  };

  // Where the two halves of a divided street join, going from one to the other is turning round in
  // mid-street.
  [[nodiscard]] bool turns_round(const Arrival& at, DirectedRoad out) const {
    if (out == at.in.reversed() || roundabouts_.is_hairpin(at.in, out)) return true;
    const auto is_half = [&](DirectedRoad p) {
      return !streets_.open(p.reversed()) && !streets_.road(p).has(Road::kRoundabout);
    };
    const auto name = [&](DirectedRoad p) {
      return extract_.ways[streets_.sources[index(p.road())].way].name;
    };
    return headings_.cosine(at.in, out) < kHairpin && streets_.degrees[index(at.node)] == 3 &&
           is_half(at.in) && is_half(out) && name(at.in) == name(out) &&
           std::ranges::any_of(
               turns_.exits[at.node], [&](DirectedRoad p) { return streets_.open(p.reversed()); });
  }

  // The node's own access, as far as it concerns this turn.
  [[nodiscard]] Access access(const Arrival& at, DirectedRoad out) const {
    if (at.use.access == Access::open || out == at.in.reversed()) return Access::open;
    if (!at.use.crossing) return at.use.access;
    const auto is_road = [&](DirectedRoad p) { return streets_.road(p).importance > 0; };
    const bool crosses =
        !is_road(at.in) && !is_road(out) && std::ranges::any_of(turns_.exits[at.node], is_road);
    return crosses ? at.use.access : Access::open;
  }

  [[nodiscard]] Border border(const Arrival& at, DirectedRoad out) const {
    if (streets_.access(at.in) != streets_.access(out)) return Border::sign;
    const bool gated = access(at, out) == Access::ends_only;
    return gated && streets_.access(at.in) == Access::open ? Border::gate : Border::none;
  }

  // The trail after the turn; kNone if a barrier, a roundabout or a restriction forbids it.
  [[nodiscard]] std::uint32_t after(const Arrival& at, DirectedRoad out) const {
    if (access(at, out) == Access::closed || roundabouts_.cuts_across(at.in, out)) return kNone;
    return bans_.after(at.trail, out);
  }

  // Whether the street ends here for through traffic.
  [[nodiscard]] bool is_dead_end(const Arrival& at) const {
    return std::ranges::none_of(turns_.exits[at.node], [&](DirectedRoad out) {
      const bool enters_zone = border(at, out) != Border::none && streets_.access(at.in) == Access::open;
      return !enters_zone && !turns_round(at, out) && after(at, out) != kNone;
    });
  }

  [[nodiscard]] double seconds(const Arrival& at, DirectedRoad out) const {
    return at.use.delay +
           (streets_.is_junction(at.node) ? profile_.turn_delay * (1 - headings_.cosine(at.in, out)) : 0);
  }

  void add_turns(const Arrival& at) {
    for (const DirectedRoad out : turns_.exits[at.node]) {
      const std::uint32_t next = after(at, out);
      if (next == kNone) continue;
      const bool round = turns_round(at, out);
      if (round && !profile_.turns_round_anywhere && !at.use.turning_place && !is_dead_end(at)) continue;
      heads_.push_back(StateId{next});
      turns_.seconds.push_back(static_cast<float>(round ? profile_.u_turn_delay : seconds(at, out)));
      turns_.borders.push_back(border(at, out));
    }
  }

  const Extract& extract_;
  const Streets& streets_;
  const TurnBans& bans_;
  const Profile& profile_;
  Headings headings_;
  std::vector<StateId> heads_;
  Turns turns_;
  Roundabouts roundabouts_;
};

}  // namespace

Exits::Exits(const Streets& streets) : first_(streets.node_count() + 1) {
  for (DirectedRoad p; p.code < streets.directed_road_count(); ++p.code) {
    if (streets.open(p)) ++first_[index(streets.tail(p))];
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  directed_roads_.resize(first_.back());
  for (DirectedRoad p{streets.directed_road_count()}; p.code-- > 0;) {
    if (streets.open(p)) directed_roads_[--first_[index(streets.tail(p))]] = p;
  }
}

Turns Turns::of(const Extract& extract, const Streets& streets, const TurnBans& bans,
                const Profile& profile) {
  return TurnMaker(extract, streets, bans, profile).make();
}

}  // namespace roadstar::osm
