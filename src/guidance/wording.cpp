#include "base/choice.hpp"
#include "base/text.hpp"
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
                                           {"exit roundabout", Maneuver::exit_roundabout},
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

constexpr Choice<Modifier> kForkSides[] = {{"Keep left", Modifier::slight_left},
                                           {"Keep to the middle", Modifier::straight},
                                           {"Keep right", Modifier::slight_right}};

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

std::string listed(std::string_view items, std::string_view separator) {
  std::string text;
  for (const std::string_view item : split(items, ';'))
    text.append(text.empty() ? "" : separator).append(trim(item));
  return text;
}

// "A 1/E 45", or "Route 8" for a bare number.
std::string numbers(std::string_view ref) {
  return (!ref.empty() && std::isdigit(static_cast<unsigned char>(ref[0])) != 0 ? "Route " : "") +
         listed(ref, "/");
}

std::string called(const Label& label) {
  if (label.name.empty()) return numbers(label.ref);
  if (label.name.find(label.ref) != std::string_view::npos) return std::string(label.name);
  return fmt::format("{} ({})", label.name, numbers(label.ref));
}

// Such as " onto High Street (A 40) towards Oxford".
std::string road(std::string_view link, const Step& step) {
  std::string towards = signed_for(step);
  if (towards.empty()) towards = step.towards.name.empty() ? numbers(step.towards.ref) : step.towards.name;
  return (step.road.empty() ? "" : fmt::format(" {} {}", link, called(step.road))) +
         (towards.empty() ? "" : " towards " + towards);
}

std::string ferry_instruction(const Step& step) {
  const auto vessel = [](Mode mode) { return mode == Mode::train ? "the car train" : "the ferry"; };
  const bool turns = step.modifier != Modifier::none && step.modifier != Modifier::straight;
  const std::string_view turn = name_in(kTurns, step.modifier);
  if (step.mode == Mode::road) {
    return fmt::format("Leave {}{}", vessel(step.mode_before),
                       turns ? " and " + lowercase(turn) + road("onto", step) : road("by", step));
  }
  const bool boards = turns && step.mode_before == Mode::road;
  return fmt::format("{} {}{}", boards ? fmt::format("{} and take", turn) : "Take", vessel(step.mode),
                     step.road.name.empty() ? "" : fmt::format(" ({})", step.road.name));
}

std::string maneuver_text(const Step& step) {
  const std::string turn(name_in(kTurns, step.modifier));
  switch (step.maneuver) {
    case Maneuver::depart:
      if (step.mode != Mode::road) return ferry_instruction(step);
      if (!step.location.known()) return "Set out" + road("on", step);
      return fmt::format("Head {}{}", compass_point(step.bearing_after), road("on", step));
    case Maneuver::turn:
      return turn + road("onto", step);
    case Maneuver::keep_on:
      return turn + road(step.modifier == Modifier::uturn ? "and go back along" : "to stay on", step);
    case Maneuver::new_name:
      return "Continue" + road("onto", step);
    case Maneuver::fork:
      return fmt::format("{}{}{}", name_in(kForkSides, step.modifier),
                         step.exit_number.empty() ? "" : " for exit " + listed(step.exit_number, "/"),
                         road(step.stays_on ? "to stay on" : "onto", step));
    case Maneuver::merge:
      return (step.modifier == Modifier::slight_left ? "Merge left" : "Merge right") + road("onto", step);
    case Maneuver::on_ramp:
      return fmt::format("Take the ramp {}{}", side(step.modifier), road("onto", step));
    case Maneuver::off_ramp:
      return fmt::format("Take {} {}{}",
                         step.exit_number.empty() ? "the exit" : "exit " + listed(step.exit_number, "/"),
                         side(step.modifier), road("onto", step));
    case Maneuver::end_of_road:
      return "At the end of the road, " + lowercase(turn) + road("onto", step);
    case Maneuver::roundabout:
      if (step.exit == 0) return "Enter the roundabout";
      return fmt::format("At the roundabout, take the {} exit{}", ordinal(step.exit), road("onto", step));
    case Maneuver::exit_roundabout:
      return "Leave the roundabout" + road("by", step);
    case Maneuver::notification:
      return ferry_instruction(step);
    case Maneuver::arrive:
      break;
  }
  return "Arrive at your destination";
}

// Nothing where any lane will do.
std::string lanes_text(std::span<const Lane> lanes) {
  const auto count = std::ranges::count_if(lanes, &Lane::valid);
  if (count == std::ssize(lanes)) return "";
  const auto first = std::ranges::find_if(lanes, &Lane::valid) - lanes.begin();
  const auto after = std::ssize(lanes) - first - count;
  if (first == 0 || after == 0 || first == after) {
    const std::string_view place = first == 0 ? "left" : after == 0 ? "right" : "middle";
    return count == 1 ? fmt::format(", using the {} lane", place)
                      : fmt::format(", using the {} {} lanes", count, place);
  }
  return fmt::format(", using the {} lane from the left", ordinal(static_cast<int>(first) + 1));
}

}  // namespace

std::string_view name_of(Maneuver maneuver) { return name_in(kManeuvers, maneuver); }
std::string_view name_of(Modifier modifier) { return name_in(kModifiers, modifier); }

std::string signed_for(const Step& step) {
  const bool new_numbers =
      !step.destination_refs.empty() && !step.road.shares_number({"", step.destination_refs});
  const std::string roads = new_numbers ? numbers(step.destination_refs) : "";
  return roads + (new_numbers && !step.destinations.empty() ? ": " : "") + listed(step.destinations, ", ");
}

std::string instruction(const Step& step) {
  std::string text = maneuver_text(step) + lanes_text(step.lanes);
  for (const std::string_view rule : step.timed_rules) text += fmt::format(" [{}]", rule);
  return text;
}

}  // namespace roadstar::guidance
