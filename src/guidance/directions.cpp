#include "guidance/directions.hpp"

#include "geo/distance.hpp"
#include "guidance/junction.hpp"
#include "guidance/maneuver.hpp"

namespace roadstar::guidance {
namespace {

// In metres.
constexpr double kOneJunction = 30;  // maneuvers this close together can be one to the traveller
constexpr double kLink = 200;      // a nameless road this short goes by the name of the road that it becomes
constexpr double kSlipRoad = 120;  // one this short only rounds a corner off
constexpr double kTurningLane = 40;  // a fork this far before a turn to its side is part of the turn
constexpr double kMedian = 60;       // the widest that a U-turn crosses
constexpr double kJog = 10;          // a step this short is not worth a word

constexpr double kTurnsBack = 150;

int whole_degrees(double bearing) { return static_cast<int>(std::lround(bearing)) % 360; }

bool is_turn(const Step& step) {
  return step.modifier != Modifier::uturn &&
         (step.maneuver == Maneuver::turn || step.maneuver == Maneuver::end_of_road ||
          step.maneuver == Maneuver::keep_on);
}

std::strong_ordering side_of(Modifier modifier) { return modifier <=> Modifier::straight; }

double turn_of(const Step& first, const Step& last) {
  return turn_between(first.bearing_before, last.bearing_after);
}
double turn_of(const Step& step) { return turn_of(step, step); }

class Guide {
 public:
  Guide(const RoadMap& map, std::span<const Stretch> stretches) : map_(map), stretches_(stretches) {}

  std::vector<Step> steps() && {
    depart();
    for (std::size_t i = 1; i < stretches_.size(); ++i) i = pass(i);
    arrive();
    for (std::size_t i = 0; i + 1 < steps_.size(); ++i) {
      const Step& next = steps_[i + 1];
      steps_[i].end = next.first;
      if (steps_[i].road.empty()) steps_[i].towards = next.road;
      steps_[i].stays_on =
          i > 0 && steps_[i].maneuver == Maneuver::fork && steps_[i].road.shares_name(steps_[i - 1].road);
      add_signs(map_, stretches_, steps_[i]);
    }
    return std::move(steps_);
  }

 private:
  [[nodiscard]] DirectedRoad directed_road(std::size_t i) const { return stretches_[i].directed_road; }
  [[nodiscard]] const Road& road(std::size_t i) const { return map_.road(directed_road(i).road()); }
  [[nodiscard]] Label label(std::size_t i) const { return Label::of(map_, directed_road(i).road()); }
  [[nodiscard]] bool on_ring(std::size_t i) const { return road(i).has(Road::kRoundabout); }
  [[nodiscard]] Mode mode(std::size_t i) const {
    return !road(i).has(Road::kFerry) ? Mode::road : road(i).has(Road::kTrain) ? Mode::train : Mode::ferry;
  }

  // Whether the stretches from `first` to before `end` are shorter than that.
  [[nodiscard]] bool within(double metres, std::size_t first, std::size_t end) const {
    if (map_.surface() != geo::Surface::earth || !map_.positioned()) return false;
    const geo::LocalFrame frame(map_.surface(), map_.point(map_.tail(directed_road(first))));
    for (std::size_t i = first; i < end && metres > 0; ++i) {
      map_.for_each_segment(directed_road(i).road(), [&](geo::Point from, geo::Point to) {
        const auto [a, b] = frame.flatten(from, to);
        metres -= (stretches_[i].to - stretches_[i].from) *
                  std::sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
      });
    }
    return metres > 0;
  }

  // Deals with the start of a stretch, and returns the last stretch that it has dealt with.
  std::size_t pass(std::size_t i) {
    // A stop in mid-road splits a road into two stretches.
    if (stretches_[i].from > 0) {
      if (directed_road(i) != directed_road(i - 1)) steps_.push_back(turn_back(i));
    } else if (mode(i) != Mode::road || mode(i - 1) != Mode::road) {
      if (mode(i) != mode(i - 1) || label(i).name != steps_.back().road.name)
        steps_.push_back(measured_step(i, Maneuver::notification));
    } else if (on_ring(i - 1)) {
      if (!on_ring(i)) steps_.push_back(measured_step(i, Maneuver::exit_roundabout));
    } else if (on_ring(i) || (directed_road(i) != directed_road(i - 1).reversed() &&
                              ring_from(map_, map_.tail(directed_road(i))))) {
      return go_round(i);
    } else if (const auto move =
                   move_between(map_, steps_.back().road, stretches_.first(i), directed_road(i))) {
      Step step = step_at(i, *move);
      if (const auto back = way_back(step)) {
        step.maneuver = Maneuver::keep_on;
        step.modifier = Modifier::uturn;
        lead_onto(step, i = *back);
        steps_.push_back(step);
      } else if (!absorb(step)) {
        steps_.push_back(step);
      }
    }
    return i;
  }

  void lead_onto(Step& step, std::size_t i) const {
    step.road = label(i);
    step.mode = mode(i);
    step.bearing_after = whole_degrees(bearing_out(map_, directed_road(i)));
  }

  [[nodiscard]] Step step_at(std::size_t i, Move move) const {
    Step step{i, i, move.maneuver, move.modifier};
    step.location = map_.point(map_.tail(directed_road(i)));
    step.left_hand = road(i).has(Road::kLeftHand);
    if (i > 0) {
      step.bearing_before = whole_degrees(bearing_in(map_, stretches_.first(i)));
      step.mode_before = mode(i - 1);
    }
    lead_onto(step, i);
    return step;
  }

  [[nodiscard]] Step measured_step(std::size_t i, Maneuver maneuver) const {
    Step step = step_at(i, {maneuver, Modifier::none});
    step.modifier = modifier_of(turn_of(step));
    return step;
  }

  // Moves a step from the node to where its stretch begins or ends in mid-road.
  void move_into_road(Step& step, const Stretch& stretch, bool at_end) const {
    std::vector<geo::Point> line;
    append_points(map_, stretch, line);
    if (line.empty()) return;
    step.location = at_end ? line.back() : line.front();
    if (line.size() < 2) return;
    const std::size_t from = at_end ? line.size() - 2 : 0;
    (at_end ? step.bearing_before : step.bearing_after) =
        whole_degrees(geo::bearing(map_.surface(), line[from], line[from + 1]));
  }

  void depart() {
    Step step = step_at(0, {Maneuver::depart, Modifier::none});
    if (stretches_.front().from > 0) move_into_road(step, stretches_.front(), false);
    steps_.push_back(step);
  }

  [[nodiscard]] Step turn_back(std::size_t i) const {
    Step step = step_at(i, {Maneuver::keep_on, Modifier::uturn});
    move_into_road(step, stretches_[i], false);
    step.bearing_before = (step.bearing_after + 180) % 360;
    return step;
  }

  void arrive() {
    const std::size_t end = stretches_.size();
    const Step& last = steps_.back();
    if ((is_turn(last) || last.maneuver == Maneuver::new_name) && within(kJog / 2, last.first, end))
      steps_.pop_back();
    Step step = step_at(end - 1, {Maneuver::arrive, Modifier::none});
    step.first = step.end = end;
    step.location = map_.point(map_.head(directed_road(end - 1)));
    step.bearing_before = whole_degrees(bearing_in(map_, stretches_));
    step.bearing_after = 0;
    if (stretches_.back().to < 1) move_into_road(step, stretches_.back(), true);
    steps_.push_back(step);
  }

  // Returns the stretch that leaves the roundabout.
  std::size_t go_round(std::size_t entry) {
    Step step = step_at(entry, {Maneuver::roundabout, Modifier::straight});
    std::size_t i = entry;
    while (i < stretches_.size() && on_ring(i)) ++i;
    if (i < stretches_.size()) {
      step.exit = exit_number(map_, stretches_.subspan(entry - 1, i - entry + 2));
      step.modifier = modifier_of(
          turn_between(step.bearing_before, bearing_out(map_, stretches_.subspan(i), kFarMetres)));
      step.road = label(i);
      step.mode = mode(i);
    }
    if (steps_.back().maneuver == Maneuver::new_name && within(kOneJunction, steps_.back().first, entry))
      steps_.pop_back();
    steps_.push_back(step);
    return i;
  }

  // Where the step begins a U-turn across a divided road, the stretch of the other carriageway.
  [[nodiscard]] std::optional<std::size_t> way_back(const Step& step) const {
    const std::size_t in = step.first - 1;
    if (step.maneuver == Maneuver::new_name || !road(in).one_way() || road(in).importance <= 1)
      return std::nullopt;
    const double before = bearing_in(map_, stretches_.first(step.first), kFarMetres);
    for (std::size_t i = step.first; i < stretches_.size() && !on_ring(i) && within(kMedian, step.first, i);
         ++i) {
      if (!road(i).one_way() || road(i).has(Road::kRamp) != road(in).has(Road::kRamp)) continue;
      const bool same_road =
          label(in).empty()
              ? label(i).empty() && road(i).importance == road(in).importance && !road(in).has(Road::kRamp)
              : label(in).matches(label(i));
      const double least = i == step.first ? kSharp : kTurnsBack;
      if (same_road &&
          std::abs(turn_between(before, bearing_out(map_, stretches_.subspan(i), kFarMetres))) > least)
        return i;
    }
    return std::nullopt;
  }

  // Folds a step into those before it, where they are one maneuver. Returns whether it has gone.
  bool absorb(Step& step) {
    Step& last = steps_.back();
    const auto is_within = [&](double metres) { return within(metres, last.first, step.first); };
    const bool renames = step.maneuver == Maneuver::new_name;
    if (last.maneuver == Maneuver::depart) {
      if (step.modifier == Modifier::uturn || step.maneuver == Maneuver::off_ramp || !is_within(kJog))
        return false;
      lead_onto(last, step.first);
      return true;
    }
    if (last.maneuver == Maneuver::new_name) {
      if (!is_within(kOneJunction)) return false;
      steps_.pop_back();
      const bool same_road = step.road.matches(steps_.back().road);
      if (is_turn(step) && step.maneuver == Maneuver::keep_on && !same_road) step.maneuver = Maneuver::turn;
      return renames && same_road;
    }
    if (is_turn(last) && is_turn(step) && turn_of(last) * turn_of(step) < 0 &&
        std::abs(turn_of(last, step)) < kStraight && is_within(kJog)) {
      return straighten(step);
    }

    if (!completes(last, step)) return false;
    if (const Modifier whole = modifier_of(turn_of(last, step));
        (is_turn(last) || last.maneuver == Maneuver::fork) && std::abs(turn_of(last, step)) >= kSlight &&
        side_of(whole) == side_of(last.modifier) && (!renames || is_link(last)) && is_within(kSlipRoad)) {
      last.modifier = whole;
      if (last.maneuver == Maneuver::fork) last.maneuver = Maneuver::turn;
    }
    if (is_turn(last) && last.maneuver == Maneuver::keep_on && !step.road.matches(last.road))
      last.maneuver = Maneuver::turn;
    last.road = step.road;
    return true;
  }

  [[nodiscard]] bool is_link(const Step& step) const {
    return step.road.empty() || road(step.first).has(Road::kRamp);
  }

  // Whether a step only names the road that the one before leads to, or ends the corner that that one began.
  [[nodiscard]] bool completes(const Step& last, const Step& step) const {
    const auto is_within = [&](double metres) { return within(metres, last.first, step.first); };
    if (step.maneuver == Maneuver::new_name) return is_within(last.road.empty() ? kLink : kOneJunction);
    if (!is_turn(step) || side_of(step.modifier) != side_of(last.modifier) ||
        std::abs(turn_of(last, step)) > kSharp)
      return false;
    const bool is_slight = std::min(std::abs(turn_of(last)), std::abs(turn_of(step))) < kSlight;
    if (last.maneuver == Maneuver::fork) return is_within(kTurningLane);
    return is_turn(last) && is_slight && is_within(is_link(last) ? kOneJunction : kJog);
  }

  // A jog to one side and back is the way straight on.
  bool straighten(const Step& step) {
    Step& last = steps_.back();
    if (step.road.matches(label(last.first - 1))) {
      steps_.pop_back();
    } else {
      last.maneuver = Maneuver::turn;
      last.modifier = Modifier::straight;
      lead_onto(last, step.first);
    }
    return true;
  }

  const RoadMap& map_;
  std::span<const Stretch> stretches_;
  std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> directions(const RoadMap& map, std::span<const Stretch> stretches) {
  return stretches.empty() ? std::vector<Step>() : Guide(map, stretches).steps();
}

}  // namespace roadstar::guidance
