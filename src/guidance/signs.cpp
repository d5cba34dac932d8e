#include "base/choice.hpp"
#include "base/text.hpp"
#include "guidance/maneuver.hpp"

namespace roadstar::guidance {
namespace {

using Kind = Signposts::Kind;
using enum Modifier;

constexpr Choice<Modifier> kArrows[] = {{"through", straight},
                                        {"none", none},
                                        {"", none},
                                        {"merge_to_left", none},
                                        {"merge_to_right", none},
                                        {"left", left},
                                        {"right", right},
                                        {"slight_left", slight_left},
                                        {"slight_right", slight_right},
                                        {"sharp_left", sharp_left},
                                        {"sharp_right", sharp_right},
                                        {"reverse", uturn}};

// The arrows that can stand for a turn, the best first. An unmarked lane goes straight on.
std::array<Modifier, 3> arrows_for(const Step& step) {
  const bool keeps_to_side = step.maneuver == Maneuver::fork;
  switch (step.modifier) {
    case uturn:
      return step.left_hand ? std::array{uturn, sharp_right, right} : std::array{uturn, sharp_left, left};
    case sharp_right:
      return {sharp_right, right, right};
    case right:
      return {right, sharp_right, slight_right};
    case slight_right:
      return {slight_right, right, keeps_to_side ? straight : right};
    case slight_left:
      return {slight_left, left, keeps_to_side ? straight : left};
    case left:
      return {left, sharp_left, slight_left};
    case sharp_left:
      return {sharp_left, left, left};
    default:
      return {straight, straight, straight};
  }
}

// None, unless one of them is marked for the step.
std::vector<Lane> lanes_for(const Step& step, std::string_view marked) {
  std::vector<Lane> lanes;
  for (const std::string_view lane : split(marked, '|')) {
    auto& arrows = lanes.emplace_back().arrows;
    for (const std::string_view arrow : split(lane, ';'))
      arrows.push_back(find_choice(kArrows, trim(arrow)).value_or(none));
  }
  for (const Modifier wanted : arrows_for(step)) {
    for (Lane& lane : lanes) {
      lane.valid = std::ranges::any_of(
          lane.arrows, [&](Modifier arrow) { return (arrow == none ? straight : arrow) == wanted; });
    }
    if (std::ranges::any_of(lanes, &Lane::valid)) return lanes;
  }
  return {};
}

bool is_choice(Maneuver maneuver) {
  return maneuver != Maneuver::depart && maneuver != Maneuver::arrive && maneuver != Maneuver::new_name &&
         maneuver != Maneuver::merge && maneuver != Maneuver::notification;
}

}  // namespace

void add_signs(const RoadMap& map, std::span<const Stretch> stretches, Step& step) {
  const Signposts& posts = map.signposts();
  const auto road = [&](std::size_t i) -> const Road& { return map.road(stretches[i].directed_road.road()); };
  if (posts.keys.empty()) return;
  bool in_sight = is_choice(step.maneuver);
  if (in_sight && step.maneuver != Maneuver::roundabout && road(step.first - 1).has(Road::kSignposted)) {
    if (const auto marked = posts.first(stretches[step.first - 1].directed_road, Kind::lanes);
        !marked.empty())
      step.lanes = lanes_for(step, marked);
  }
  for (std::size_t i = step.first; i < step.end; ++i) {
    if (road(i).has(Road::kSignposted)) {
      const DirectedRoad directed_road = stretches[i].directed_road;
      for (const std::string_view rule : posts.all(directed_road, Kind::timed_rule)) {
        if (std::ranges::count(step.timed_rules, rule) == 0) step.timed_rules.push_back(rule);
      }
      const auto read = [&](std::string_view& text, Kind kind) {
        if (in_sight && text.empty() && !road(i).has(Road::kRoundabout))
          text = posts.first(directed_road, kind);
      };
      read(step.destinations, Kind::destinations);
      read(step.destination_refs, Kind::destination_refs);
      if (i == step.first && step.maneuver != Maneuver::on_ramp) read(step.exit_number, Kind::exit_number);
    }
    // The sign at a junction is mapped on the first road after it, or anywhere along its ramp.
    const bool ramp_goes_on = road(i).has(Road::kRamp) && i + 1 < step.end && road(i + 1).has(Road::kRamp);
    in_sight = in_sight && (ramp_goes_on || road(i).has(Road::kRoundabout));
  }
}

}  // namespace roadstar::guidance
