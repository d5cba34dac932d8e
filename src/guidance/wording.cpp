#include "base/choice.hpp"
#include "guidance/directions.hpp"

namespace roadstar::guidance {
namespace {

constexpr Choice<Maneuver> kManeuvers[] = {{"depart", Maneuver::depart},
                                           {"turn", Maneuver::turn},
                                           {"continue", Maneuver::keep_on},
                                           {"new name", Maneuver::new_name},
                                           {"fork", Maneuver::fork},
                                           {"merge", Maneuver::merge},
                                           {"on ramp", Maneuver::on_ramp},
                                           {"off ramp", Maneuver::off_ramp},
                                           {"end of road", Maneuver::end_of_road},
                                           {"roundabout", Maneuver::roundabout},
                                           {"notification", Maneuver::notification},
                                           {"arrive", Maneuver::arrive}};

constexpr Choice<Modifier> kModifiers[] = {
    {"uturn", Modifier::uturn},       {"sharp right", Modifier::sharp_right},
    {"right", Modifier::right},       {"slight right", Modifier::slight_right},
    {"straight", Modifier::straight}, {"slight left", Modifier::slight_left},
    {"left", Modifier::left},         {"sharp left", Modifier::sharp_left}};

constexpr Choice<Modifier> kTurns[] = {
    {"Make a U-turn", Modifier::uturn},  {"Turn sharp right", Modifier::sharp_right},
    {"Turn right", Modifier::right},     {"Bear right", Modifier::slight_right},
    {"Go straight", Modifier::straight}, {"Bear left", Modifier::slight_left},
    {"Turn left", Modifier::left},       {"Turn sharp left", Modifier::sharp_left}};

std::string_view compass_point(int bearing) {
  constexpr std::string_view kPoints[] = {"north", "northeast", "east", "southeast",
                                          "south", "southwest", "west", "northwest"};
  return kPoints[(2 * bearing + 45) / 90 % 8];
}

std::string ordinal(int number) {
  constexpr std::string_view kEndings[] = {"th", "st", "nd", "rd"};
  const bool regular = number % 10 > 3 || number % 100 / 10 == 1;
  return fmt::format("{}{}", number, kEndings[regular ? 0 : number % 10]);
}

std::string_view side(Modifier modifier) {
  if (modifier == Modifier::straight || modifier == Modifier::uturn) return "ahead";
  return modifier > Modifier::straight ? "on the left" : "on the right";
}

// Such as " onto High Street (A 40)".
std::string road(std::string_view link, const Step& step) {
  if (!step.name.empty() && !step.ref.empty() && step.name.find(step.ref) == std::string_view::npos) {
    return fmt::format(" {} {} ({})", link, step.name, step.ref);
  }
  const std::string_view label = step.name.empty() ? step.ref : step.name;
  if (!label.empty()) return fmt::format(" {} {}", link, label);
  return step.towards.empty() ? "" : fmt::format(" towards {}", step.towards);
}

std::string ferry_instruction(const Step& step) {
  if (!step.ferry) return "Leave the ferry" + road("by", step);
  return step.name.empty() ? "Take the ferry" : fmt::format("Take the ferry ({})", step.name);
}

}  // namespace

std::string_view name_of(Maneuver maneuver) { return name_in(kManeuvers, maneuver); }
std::string_view name_of(Modifier modifier) { return name_in(kModifiers, modifier); }

std::string instruction(const Step& step) {
  const std::string turn(name_in(kTurns, step.modifier));
  switch (step.maneuver) {
    case Maneuver::depart:
      if (step.ferry) return ferry_instruction(step);
      if (!step.location.known()) return "Set out" + road("on", step);
      return fmt::format("Head {}{}", compass_point(step.bearing_after), road("on", step));
    case Maneuver::turn:
      return turn + road("onto", step);
    case Maneuver::keep_on:
      return turn + road(step.modifier == Modifier::uturn ? "and go back along" : "to stay on", step);
    case Maneuver::new_name:
      return "Continue" + road("onto", step);
    case Maneuver::fork:
      return (step.modifier == Modifier::slight_left ? "Keep left" : "Keep right") + road("onto", step);
    case Maneuver::merge:
      return "Merge" + road("onto", step);
    case Maneuver::on_ramp:
      return fmt::format("Take the ramp {}{}", side(step.modifier), road("onto", step));
    case Maneuver::off_ramp:
      return fmt::format("Take the exit {}{}", side(step.modifier), road("onto", step));
    case Maneuver::end_of_road:
      return "At the end of the road, " + lowercase(turn) + road("onto", step);
    case Maneuver::roundabout:
      if (step.exit == 0) return "Enter the roundabout";
      return fmt::format("At the roundabout, take the {} exit{}", ordinal(step.exit), road("onto", step));
    case Maneuver::notification:
      return ferry_instruction(step);
    case Maneuver::arrive:
      break;
  }
  return "Arrive at your destination";
}

}  // namespace roadstar::guidance
