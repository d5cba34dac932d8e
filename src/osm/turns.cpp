#include "osm/turns.hpp"

#include <numeric>

namespace roadstar::osm {
namespace {

// The cosine of a turn by 135 degrees.
constexpr float kHairpin = -0.707F;

// A unit vector; zero for a road of no length.
struct Heading {
  float east = 0;
  float north = 0;
};

template <class Nodes>
Heading heading_of(const Extract& extract, Nodes first, const Nodes& end, float squeeze) {
  const Coordinate start = extract.coordinates[*first];
  for (++first; first != end; ++first) {
    const Coordinate next = extract.coordinates[*first];
    const auto east = static_cast<float>(std::int64_t{next.x} - start.x) * squeeze;
    const auto north = static_cast<float>(next.y - start.y);
    if (const float length = std::sqrt(east * east + north * north); length > 0)
      return {east / length, north / length};
  }
  return {};
}

// Per passage, the way in which it sets out.
std::vector<Heading> headings_of(const Extract& extract, const Streets& streets) {
  constexpr auto kRadians = static_cast<float>(geo::kRadiansPerDegree / Coordinate::kPerDegree);
  std::vector<Heading> headings;
  headings.reserve(streets.passage_count());
  for (const Streets::Source& source : streets.sources) {
    const auto nodes = std::span(extract.way_nodes).subspan(source.first, source.last + 1 - source.first);
    const float squeeze = std::cos(static_cast<float>(extract.coordinates[nodes.front()].y) * kRadians);
    headings.push_back(heading_of(extract, nodes.begin(), nodes.end(), squeeze));
    headings.push_back(heading_of(extract, nodes.rbegin(), nodes.rend(), squeeze));
  }
  return headings;
}

class TurnMaker {
 public:
  TurnMaker(const Extract& extract, const Streets& streets, const TurnBans& bans, const Profile& profile)
      : extract_(extract),
        streets_(streets),
        bans_(bans),
        profile_(profile),
        headings_(headings_of(extract, streets)),
        turns_{Exits(streets)} {}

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
      const Passage in = bans_.last_of(trail);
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
    Passage in;
    NodeId node;
    NodeUse use;
  };

  // From 1 for straight on to -1 for straight back.
  [[nodiscard]] float cosine(Passage in, Passage out) const {
    const Heading back = headings_[in.reversed().code];
    const Heading on = headings_[out.code];
    return std::min(-back.east * on.east - back.north * on.north, 1.0F);
  }

  // Where the two halves of a divided street join, going from one to the other is turning round in
  // mid-street.
  [[nodiscard]] bool turns_round(const Arrival& at, Passage out) const {
    if (out == at.in.reversed()) return true;
    const auto is_half = [&](Passage p) {
      return !streets_.open(p.reversed()) && !streets_.road(p).has(Road::kRoundabout);
    };
    const auto name = [&](Passage p) { return extract_.ways[streets_.sources[index(p.road())].way].name; };
    return cosine(at.in, out) < kHairpin && streets_.degrees[index(at.node)] == 3 && is_half(at.in) &&
           is_half(out) && name(at.in) == name(out) &&
           std::ranges::any_of(turns_.exits[at.node], [&](Passage p) { return streets_.open(p.reversed()); });
  }

  [[nodiscard]] Border border(const Arrival& at, Passage out) const {
    if (streets_.access(at.in) != streets_.access(out)) return Border::sign;
    const bool gated = at.use.access == Access::ends_only && out != at.in.reversed();
    return gated && streets_.access(at.in) == Access::open ? Border::gate : Border::none;
  }

  // The trail after the turn; kNone if a barrier or a restriction forbids it.
  [[nodiscard]] std::uint32_t after(const Arrival& at, Passage out) const {
    return at.use.access == Access::closed && out != at.in.reversed() ? kNone : bans_.after(at.trail, out);
  }

  // Whether the street ends here for through traffic.
  [[nodiscard]] bool is_dead_end(const Arrival& at) const {
    return std::ranges::none_of(turns_.exits[at.node], [&](Passage out) {
      const bool enters_zone = border(at, out) != Border::none && streets_.access(at.in) == Access::open;
      return !enters_zone && !turns_round(at, out) && after(at, out) != kNone;
    });
  }

  [[nodiscard]] double seconds(const Arrival& at, Passage out) const {
    return at.use.delay +
           (streets_.is_junction(at.node) ? profile_.turn_delay * (1 - cosine(at.in, out)) : 0);
  }

  void add_turns(const Arrival& at) {
    for (const Passage out : turns_.exits[at.node]) {
      const std::uint32_t next = after(at, out);
      if (next == kNone) continue;
      const bool round = turns_round(at, out);
      if (round && !profile_.turns_round_anywhere && !at.use.turning_place && !is_dead_end(at)) continue;
      heads_.push_back(next);
      turns_.seconds.push_back(static_cast<float>(round ? profile_.u_turn_delay : seconds(at, out)));
      turns_.borders.push_back(border(at, out));
    }
  }

  const Extract& extract_;
  const Streets& streets_;
  const TurnBans& bans_;
  const Profile& profile_;
  std::vector<Heading> headings_;
  std::vector<StateId> heads_;
  Turns turns_;
};

}  // namespace

Exits::Exits(const Streets& streets) : first_(streets.node_count() + 1) {
  for (Passage p; p.code < streets.passage_count(); ++p.code) {
    if (streets.open(p)) ++first_[index(streets.tail(p))];
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  passages_.resize(first_.back());
  for (Passage p{streets.passage_count()}; p.code-- > 0;) {
    if (streets.open(p)) passages_[--first_[index(streets.tail(p))]] = p;
  }
}

Turns Turns::of(const Extract& extract, const Streets& streets, const TurnBans& bans,
                const Profile& profile) {
  return TurnMaker(extract, streets, bans, profile).make();
}

}  // namespace roadstar::osm
