#include "map/roads/road_class.hpp"

namespace roadstar {

RoadClass RoadClass::of(std::string_view highway, std::string_view junction) {
  static constexpr Choice<std::uint16_t> kImportances[] = {
      {"residential", 2},     {"service", kService}, {"unclassified", 2}, {"tertiary", 3},
      {"secondary", 4},       {"primary", 5},        {"trunk", kTrunk},   {"motorway", kMotorway},
      {"freeway", kMotorway}, {"living_street", 2},  {"road", 2}};
  RoadClass found;
  if (highway.ends_with("_link")) {
    highway = highway.substr(0, highway.rfind('_'));
    found.flags |= Road::kRamp;
  }
  found.importance = find_choice(kImportances, highway).value_or(0);
  if (found.importance == kMotorway) found.flags |= Road::kMotorway;
  if (junction == "roundabout" || junction == "circular") found.flags |= Road::kRoundabout;
  return found;
}

}  // namespace roadstar
