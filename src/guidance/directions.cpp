#include "guidance/directions.hpp"

#include "geo/distance.hpp"
#include "guidance/junction.hpp"
#include "guidance/maneuver.hpp"

namespace roadstar::guidance {
namespace {

// Maneuvers this close together are one to the traveller.
constexpr double kOneJunctionMetres = 30;
// A nameless road this short goes by the name of the road that it becomes.
constexpr double kLinkMetres = 200;

int whole_degrees(double bearing) { return static_cast<int>(std::lround(bearing)) % 360; }

bool is_turn(const Step& step) {
  return step.maneuver == Maneuver::turn || step.maneuver == Maneuver::end_of_road ||
         step.maneuver == Maneuver::keep_on;
}

bool is_labelled(const Step& step) { return !step.name.empty() || !step.ref.empty(); }

class Guide {
 public:
  Guide(const RoadMap& map, std::span<const Stretch> stretches) : map_(map), stretches_(stretches) {}

  std::vector<Step> steps() && {
    depart();
    for (std::size_t i = 1; i < stretches_.size(); ++i) {
      // A stop in mid-road splits a road into two stretches.
      if (stretches_[i].from > 0) {
        if (passage(i) != passage(i - 1)) add(turn_back(i));
      } else if (has(i, Road::kRoundabout) && !has(i - 1, Road::kRoundabout)) {
        i = go_round(i);
      } else if (has(i, Road::kFerry) != has(i - 1, Road::kFerry) || changes_ferry(i)) {
        add(step_at(i, {Maneuver::notification, Modifier::straight}));
      } else if (!has(i, Road::kRoundabout) && !has(i, Road::kFerry)) {
        if (const auto move = move_between(map_, steps_.back(), passage(i - 1), passage(i)))
          add(step_at(i, *move));
      }
    }
    arrive();
    for (std::size_t i = 0; i + 1 < steps_.size(); ++i) {
      const Step& next = steps_[i + 1];
      steps_[i].end = next.first;
      if (!is_labelled(steps_[i])) steps_[i].towards = next.name.empty() ? next.ref : next.name;
    }
    return std::move(steps_);
  }

 private:
  [[nodiscard]] Passage passage(std::size_t i) const { return stretches_[i].passage; }
  [[nodiscard]] bool has(std::size_t i, Road::Flag flag) const {
    return map_.road(passage(i).road()).has(flag);
  }

  [[nodiscard]] bool changes_ferry(std::size_t i) const {
    return has(i, Road::kFerry) && map_.name(passage(i).road()) != steps_.back().name;
  }

  void label(Step& step, std::size_t i) const {
    step.name = map_.name(passage(i).road());
    step.ref = map_.ref(passage(i).road());
    step.ferry = has(i, Road::kFerry);
  }

  [[nodiscard]] Step step_at(std::size_t i, Move move) const {
    Step step{i, i, move.maneuver, move.modifier};
    step.location = map_.point(map_.tail(passage(i)));
    step.bearing_before = i == 0 ? 0 : whole_degrees(bearing_in(map_, passage(i - 1)));
    step.bearing_after = whole_degrees(bearing_out(map_, passage(i)));
    label(step, i);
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
    const Stretch& last = stretches_.back();
    Step step{stretches_.size(), stretches_.size(), Maneuver::arrive};
    step.location = map_.point(map_.head(last.passage));
    step.bearing_before = whole_degrees(bearing_in(map_, last.passage));
    if (last.to < 1) move_into_road(step, last, true);
    label(step, stretches_.size() - 1);
    steps_.push_back(step);
  }

  [[nodiscard]] bool has_exit(NodeId node) const {
    bool found = false;
    for_each_exit(map_, node,
                  [&](Passage exit) { found = found || !map_.road(exit.road()).has(Road::kRoundabout); });
    return found;
  }

  // Returns the stretch that leaves the roundabout.
  std::size_t go_round(std::size_t entry) {
    Step step = step_at(entry, {Maneuver::roundabout, Modifier::straight});
    std::size_t i = entry;
    int exits = 0;
    for (; i < stretches_.size() && has(i, Road::kRoundabout); ++i) {
      if (stretches_[i].to == 1 && has_exit(map_.head(passage(i)))) ++exits;
    }
    if (i < stretches_.size()) {
      step.exit = exits;
      step.modifier = modifier_of(turn_between(step.bearing_before, bearing_out(map_, passage(i))));
      label(step, i);
    }
    steps_.push_back(step);
    return i;
  }

  void add(const Step& step) {
    const Step& last = steps_.back();
    const bool names_link = step.maneuver == Maneuver::new_name && !is_labelled(last);
    const bool close = map_.surface() == geo::Surface::earth && step.location.known() &&
                       last.location.known() &&
                       geo::distance(map_.surface(), last.location, step.location) <
                           (names_link ? kLinkMetres : kOneJunctionMetres);
    if (!close || !absorb(step)) steps_.push_back(step);
  }

  // Folds a step into the one just before it, where the two are one maneuver.
  bool absorb(const Step& step) {
    Step& last = steps_.back();
    if (last.ferry || step.ferry || last.maneuver == Maneuver::depart) return false;
    if (last.maneuver == Maneuver::new_name) {
      steps_.pop_back();
      const Step& before = steps_.back();
      return step.maneuver == Maneuver::new_name && step.name == before.name && step.ref == before.ref;
    }
    const bool crosses_and_returns = is_turn(last) && is_turn(step) && last.modifier != Modifier::uturn &&
                                     step.modifier != Modifier::uturn && !step.name.empty() &&
                                     step.name == map_.name(passage(last.first - 1).road()) &&
                                     std::abs(turn_between(last.bearing_before, step.bearing_after)) > 150;
    if (crosses_and_returns) {
      last.maneuver = Maneuver::keep_on;
      last.modifier = Modifier::uturn;
      last.bearing_after = step.bearing_after;
    } else if (step.maneuver != Maneuver::new_name) {
      return false;
    } else if (last.maneuver == Maneuver::keep_on && last.modifier != Modifier::uturn) {
      last.maneuver = Maneuver::turn;
    }
    label(last, step.first);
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
