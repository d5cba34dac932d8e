#include "guidance/maneuver.hpp"

#include "guidance/junction.hpp"
#include "map/roads/road_class.hpp"

namespace roadstar::guidance {
namespace {

using Arm = Junction::Arm;

// In degrees.
constexpr double kClearlyStraighter = 30;
constexpr double kBarelyStraighter = 8;
constexpr double kForkWidth = 45;
constexpr double kForkAhead = 60;
constexpr double kSquare = 100;

class Chooser {
 public:
  Chooser(const RoadMap& map, const Label& current, std::span<const Stretch> way, DirectedRoad out)
      : map_(map),
        junction_(map, way, out),
        in_(map.road(junction_.in().road())),
        out_(map.road(out.road())),
        before_(Label::of(map, junction_.in().road())),
        after_(Label::of(map, out.road())),
        renamed_(!after_.empty() && !after_.matches(current)),
        followed_(before_.empty() ? current : before_),
        same_road_(followed_ == current ? !renamed_ && !after_.empty() : after_.matches(followed_)),
        turn_(junction_.out().turn),
        angle_(std::abs(turn_)) {}

  [[nodiscard]] std::optional<Move> choose() const {
    if (const auto ramp = onto_ramp()) return ramp;
    if (const Arm* rival = straightest_rival()) {
      return is_fork(*rival) ? Move{Maneuver::fork, side_among_exits(*rival)} : turning(real_turn());
    }
    if (in_.has(Road::kRamp) && !out_.has(Road::kRamp) && out_.importance >= RoadClass::kTrunk &&
        angle_ < kSlight)
      return merging();
    if (is_corner()) return turning(real_turn());
    return renamed_ ? std::optional(Move{Maneuver::new_name, modifier_of(turn_)}) : std::nullopt;
  }

 private:
  [[nodiscard]] const Road& road(const Arm& arm) const { return map_.road(arm.directed_road.road()); }
  [[nodiscard]] double wide_turn(const Arm& arm) const { return junction_.wide_turn(arm.directed_road); }
  [[nodiscard]] bool carries_on(const Arm& arm) const {
    return Label::of(map_, arm.directed_road.road()).matches(followed_);
  }

  // With the whole of a rounded corner.
  [[nodiscard]] double real_turn() const {
    const double wide = wide_turn(junction_.out());
    const bool rounded = angle_ < kSlight && std::abs(wide) >= kSlight && wide * turn_ > 0;
    return rounded && angle_ > kBarelyStraighter ? wide : turn_;
  }

  // Nobody takes a driveway for the street that they are following.
  [[nodiscard]] bool is_driveway(const Arm& arm) const {
    return road(arm).importance <= RoadClass::kService &&
           road(arm).importance < std::min(in_.importance, out_.importance);
  }

  // Where a divided road begins or ends.
  [[nodiscard]] bool is_other_carriageway(const Arm& arm) const {
    if (in_.one_way() == out_.one_way() || !road(arm).one_way()) return false;
    const bool alike = after_.empty() && before_.empty() ? road(arm).importance == out_.importance
                                                         : same_road_ && carries_on(arm);
    const double beside = in_.one_way() ? 180 : wide_turn(junction_.out());
    return alike && std::abs(turn_between(beside, wide_turn(arm))) < kForkAhead;
  }

  // Whether a traveller who is told nothing might take it.
  [[nodiscard]] bool is_rival(const Arm& arm) const {
    const double margin = std::abs(arm.turn) - angle_;
    if ((same_road_ && margin >= kClearlyStraighter) || std::abs(arm.turn) > kSharp || is_driveway(arm))
      return false;
    const Road& other = road(arm);
    const bool is_lesser = other.importance < std::min(in_.importance, out_.importance);
    if (other.has(Road::kRamp) && !out_.has(Road::kRamp) && !in_.has(Road::kRamp) && angle_ < kSlight)
      return false;
    if (carries_on(arm) && !is_lesser)
      return same_road_ ? !is_other_carriageway(arm)
                        : std::abs(arm.turn) < kSquare || margin < kClearlyStraighter;
    if (is_lesser) return margin < (other.importance + 2 <= out_.importance ? -kClearlyStraighter : 0);
    return margin < (same_road_ ? kBarelyStraighter : kClearlyStraighter);
  }

  [[nodiscard]] const Arm* straightest_rival() const {
    const Arm* best = nullptr;
    for (const Arm& arm : junction_.exits()) {
      if ((best == nullptr || std::abs(arm.turn) < std::abs(best->turn)) && is_rival(arm)) best = &arm;
    }
    return best;
  }

  [[nodiscard]] bool is_beside_route(const Arm& arm) const {
    return std::abs(arm.turn - turn_) < kForkWidth && !is_driveway(arm);
  }

  [[nodiscard]] bool is_fork(const Arm& rival) const {
    const bool is_y = rival.turn * turn_ < 0 && std::abs(rival.turn) < kForkAhead && angle_ > kStraight;
    return angle_ < kSlight && (is_y || is_beside_route(rival));
  }

  [[nodiscard]] bool is_right_of(const Arm& arm) const {
    // Roads that part at a tangent show their sides only later.
    return std::abs(turn_ - arm.turn) < kBarelyStraighter ? wide_turn(junction_.out()) > wide_turn(arm)
                                                          : turn_ > arm.turn;
  }

  [[nodiscard]] Modifier side_among_exits(const Arm& other) const {
    const bool right = is_right_of(other);
    const bool in_middle = std::ranges::any_of(
        junction_.exits(), [&](const Arm& arm) { return is_beside_route(arm) && is_right_of(arm) != right; });
    return in_middle ? Modifier::straight : right ? Modifier::slight_right : Modifier::slight_left;
  }

  // A ramp to or from a fast road is announced even where it runs straight on.
  [[nodiscard]] std::optional<Move> onto_ramp() const {
    if (!out_.has(Road::kRamp) || in_.has(Road::kRamp)) return std::nullopt;
    const bool leaves = in_.importance >= RoadClass::kTrunk;
    const Arm* main = nullptr;
    for (const Arm& arm : junction_.exits()) {
      if (!road(arm).has(Road::kRamp) && !is_driveway(arm) &&
          (main == nullptr || std::abs(arm.turn) < std::abs(main->turn)))
        main = &arm;
    }
    if (main == nullptr || (!leaves && out_.importance < RoadClass::kTrunk)) return std::nullopt;
    const Maneuver maneuver =
        leaves && out_.importance <= in_.importance ? Maneuver::off_ramp : Maneuver::on_ramp;
    if (angle_ >= kSlight || std::abs(main->turn) >= kForkAhead) return Move{maneuver, modifier_of(turn_)};
    const Modifier side = side_among_exits(*main);
    return Move{side == Modifier::straight ? Maneuver::fork : maneuver, side};
  }

  // Towards the side from which the main road comes.
  [[nodiscard]] Move merging() const {
    const auto entries = junction_.entries();
    const bool left = entries.empty() ? !out_.has(Road::kLeftHand) : entries.front().turn < 0;
    return {Maneuver::merge, left ? Modifier::slight_left : Modifier::slight_right};
  }

  // A real turn, though the traveller has little choice.
  [[nodiscard]] bool is_corner() const {
    const bool other_road =
        !same_road_ && (!after_.empty() || !before_.empty() || in_.importance != out_.importance);
    if (angle_ < kSlight)
      return other_road && !in_.has(Road::kRamp) && angle_ > kBarelyStraighter &&
             std::abs(real_turn()) >= kSlight;
    if (other_road) return true;
    if (std::abs(wide_turn(junction_.out())) < kClearlyStraighter) return false;
    const auto makes_junction = [&](const Arm& arm) {
      return !is_driveway(arm) && !is_other_carriageway(arm);
    };
    const auto joins_at_corner = [&](const Arm& arm) {
      return std::abs(arm.turn) < kSharp && makes_junction(arm);
    };
    return std::ranges::any_of(junction_.exits(), makes_junction) ||
           std::ranges::any_of(junction_.entries(), joins_at_corner);
  }

  [[nodiscard]] bool road_ends(double turn) const {
    const auto& exits = junction_.exits();
    const auto is_ahead = [](const Arm& arm) { return std::abs(arm.turn) < kSlight; };
    const auto is_opposite = [&](const Arm& arm) { return arm.turn * turn < 0 && !is_driveway(arm); };
    return angle_ >= kSlight && std::ranges::none_of(exits, is_ahead) &&
           std::ranges::any_of(exits, is_opposite) && std::ranges::none_of(junction_.entries(), is_ahead);
  }

  [[nodiscard]] Move turning(double turn) const {
    const bool stays = same_road_ && !renamed_ && (after_.name.empty() || after_.shares_name(followed_));
    return {stays             ? Maneuver::keep_on
            : road_ends(turn) ? Maneuver::end_of_road
                              : Maneuver::turn,
            modifier_of(turn)};
  }

  const RoadMap& map_;
  Junction junction_;
  const Road& in_;
  const Road& out_;
  Label before_;
  Label after_;
  bool renamed_;
  Label followed_;
  bool same_road_;
  double turn_;
  double angle_;
};

}  // namespace

Modifier modifier_of(double turn) {
  const double angle = std::abs(turn);
  if (angle < kStraight) return Modifier::straight;
  if (angle < kSlight) return turn > 0 ? Modifier::slight_right : Modifier::slight_left;
  if (angle < kSharp) return turn > 0 ? Modifier::right : Modifier::left;
  return turn > 0 ? Modifier::sharp_right : Modifier::sharp_left;
}

std::optional<Move> move_between(const RoadMap& map, const Label& current, std::span<const Stretch> way,
                                 DirectedRoad out) {
  if (out == way.back().directed_road.reversed()) return Move{Maneuver::keep_on, Modifier::uturn};
  if (!map.point(map.tail(out)).known()) {
    const Label after = Label::of(map, out.road());
    const bool renamed = !after.empty() && !after.matches(current);
    return renamed ? std::optional(Move{Maneuver::new_name, Modifier::straight}) : std::nullopt;
  }
  return Chooser(map, current, way, out).choose();
}

}  // namespace roadstar::guidance
