#include "guidance/maneuver.hpp"

#include "base/text.hpp"
#include "guidance/junction.hpp"

namespace roadstar::guidance {
namespace {

// In degrees.
constexpr double kStraight = 20;
constexpr double kSlight = 50;
constexpr double kSharp = 130;
constexpr double kBack = 165;
constexpr double kForkWidth = 45;

constexpr int kTrunk = 6;

bool is_labelled(const RoadMap& map, RoadId road) {
  return !map.name(road).empty() || !map.ref(road).empty();
}

// Mappers spell one street in several ways.
bool keeps_name(const Step& current, std::string_view name) {
  return !current.name.empty() && !name.empty() && (current.name == name || fold(current.name) == fold(name));
}

bool carries_on(const RoadMap& map, const Step& current, RoadId road) {
  return (!current.ref.empty() && current.ref == map.ref(road)) || keeps_name(current, map.name(road));
}

class Chooser {
 public:
  Chooser(const RoadMap& map, const Step& current, Passage in, Passage out)
      : map_(map),
        current_(current),
        in_(map.road(in.road())),
        out_(map.road(out.road())),
        name_(map.name(out.road())),
        junction_(Junction::of(map, in, out)),
        angle_(std::abs(junction_.turn)),
        same_road_(carries_on(map, current, out.road())),
        renamed_(!same_road_ && is_labelled(map, out.road())) {}

  [[nodiscard]] std::optional<Move> choose() const {
    if (in_.has(Road::kRoundabout) && !out_.has(Road::kRoundabout)) return turning(Maneuver::turn);
    if (!junction_.nearest) return obvious();
    if (angle_ < kSlight && std::abs(junction_.nearest->turn - junction_.turn) < kForkWidth) return at_fork();
    const bool straightest = angle_ < std::abs(junction_.straightest->turn);
    if (straightest && angle_ < kSlight) return obvious();
    if (leaves_fast_road()) return turning(Maneuver::off_ramp);
    if (joins_fast_road()) return turning(Maneuver::on_ramp);
    if (same_road_ && (name_.empty() || keeps_name(current_, name_))) return turning(Maneuver::keep_on);
    const double other = junction_.straightest->turn;
    const bool road_ends = angle_ >= kSlight && std::abs(other) >= kSlight && other * junction_.turn < 0;
    return turning(road_ends ? Maneuver::end_of_road : Maneuver::turn);
  }

 private:
  [[nodiscard]] Move turning(Maneuver maneuver) const { return {maneuver, modifier_of(junction_.turn)}; }

  [[nodiscard]] bool takes_ramp() const { return out_.has(Road::kRamp) && !in_.has(Road::kRamp); }
  [[nodiscard]] bool leaves_fast_road() const { return takes_ramp() && in_.importance >= kTrunk; }
  [[nodiscard]] bool joins_fast_road() const { return takes_ramp() && out_.importance >= kTrunk; }

  [[nodiscard]] std::optional<Move> obvious() const {
    if (angle_ > kBack) return turning(Maneuver::keep_on);
    const bool merges = in_.has(Road::kRamp) && !out_.has(Road::kRamp) && out_.importance >= kTrunk;
    if (merges && angle_ < kSlight) {
      // A ramp that comes from the right bends right as it joins, and its traffic moves left.
      return Move{Maneuver::merge, junction_.turn >= 0 ? Modifier::slight_left : Modifier::slight_right};
    }
    // With one-way streets, a real corner may leave no choice.
    const bool corner = angle_ >= kSlight && !same_road_ && (renamed_ || in_.importance != out_.importance);
    if (corner) return turning(Maneuver::turn);
    return renamed_ ? std::optional(turning(Maneuver::new_name)) : std::nullopt;
  }

  [[nodiscard]] std::optional<Move> at_fork() const {
    const auto& [road, turn] = *junction_.nearest;
    const Road& other = map_.road(road);
    const Modifier side = junction_.turn > turn ? Modifier::slight_right : Modifier::slight_left;
    if (leaves_fast_road() && !other.has(Road::kRamp)) return Move{Maneuver::off_ramp, side};
    if (joins_fast_road() && !other.has(Road::kRamp)) return Move{Maneuver::on_ramp, side};
    const bool passes_ramp = other.has(Road::kRamp) && !out_.has(Road::kRamp) && !in_.has(Road::kRamp);
    const bool stays_ahead = angle_ < std::abs(turn) && !carries_on(map_, current_, road) &&
                             (other.importance < out_.importance || (same_road_ && angle_ < kStraight) ||
                              std::abs(turn) > angle_ + 1.5 * kStraight);
    return passes_ramp || stays_ahead ? obvious() : Move{Maneuver::fork, side};
  }

  const RoadMap& map_;
  const Step& current_;
  const Road& in_;
  const Road& out_;
  std::string_view name_;
  Junction junction_;
  double angle_;
  bool same_road_;
  bool renamed_;
};

}  // namespace

Modifier modifier_of(double turn) {
  const double angle = std::abs(turn);
  if (angle < kStraight) return Modifier::straight;
  if (angle < kSlight) return turn > 0 ? Modifier::slight_right : Modifier::slight_left;
  if (angle < kSharp) return turn > 0 ? Modifier::right : Modifier::left;
  if (angle <= kBack) return turn > 0 ? Modifier::sharp_right : Modifier::sharp_left;
  return Modifier::uturn;
}

std::optional<Move> move_between(const RoadMap& map, const Step& current, Passage in, Passage out) {
  if (out == in.reversed()) return Move{Maneuver::keep_on, Modifier::uturn};
  if (!map.point(map.head(in)).known()) {
    const bool renamed = is_labelled(map, out.road()) && !carries_on(map, current, out.road());
    return renamed ? std::optional(Move{Maneuver::new_name, Modifier::straight}) : std::nullopt;
  }
  return Chooser(map, current, in, out).choose();
}

}  // namespace roadstar::guidance
