#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "guidance/label.hpp"
#include "map/road_map.hpp"

namespace roadstar::guidance {

enum class Maneuver : std::uint8_t {
  depart,
  turn,
  keep_on,  // stay on the same road where it bends or turns back
  new_name,
  fork,
  merge,
  on_ramp,
  off_ramp,
  end_of_road,
  roundabout,
  exit_roundabout,  // of a route that began on it
  notification,     // board or leave a ferry
  arrive,
};

enum class Modifier : std::uint8_t {
  none,
  uturn,
  sharp_right,
  right,
  slight_right,
  straight,
  slight_left,
  left,
  sharp_left,
};

// As OSRM's API spells them. Only `depart` and `arrive` have no modifier, whose name is empty.
std::string_view name_of(Maneuver maneuver);
std::string_view name_of(Modifier modifier);

// What carries the traveller.
enum class Mode : std::uint8_t { road, ferry, train };

struct Lane {
  std::vector<Modifier> arrows;  // `none` for an unmarked lane
  bool valid = false;            // for the step
};

// A maneuver and the way from it to the next. Its texts look into the map.
struct Step {
  std::size_t first = 0;  // its stretches, as a half-open range; empty for `arrive`
  std::size_t end = 0;
  Maneuver maneuver = Maneuver::depart;
  Modifier modifier = Modifier::none;
  int exit = 0;            // of a roundabout, from 1; 0 if the route ends on it
  geo::Point location;     // unknown on a map without positions
  int bearing_before = 0;  // degrees clockwise from north, from 0 to 359
  int bearing_after = 0;
  Label road;             // that the maneuver leads onto
  Label towards;          // for a road with no label, that of the one after it
  bool stays_on = false;  // the road is that of the step before
  Mode mode = Mode::road;
  Mode mode_before = Mode::road;
  bool left_hand = false;  // traffic keeps to the left

  // From the signs. Lists have ';' between their items.
  std::string_view exit_number;
  std::string_view destinations;
  std::string_view destination_refs;
  std::vector<Lane> lanes;                    // before the maneuver, from left to right
  std::vector<std::string_view> timed_rules;  // on the way to the next step, as "key=value"
};

// From `depart` to `arrive`; the steps' ranges cover the stretches in order. No stretches give no steps.
std::vector<Step> directions(const RoadMap& map, std::span<const Stretch> stretches);

// An English sentence with no full stop, such as "Turn left onto High Street (A 40)".
std::string instruction(const Step& step);

// The roads and places that its signs point to, such as "A 5: Basel, Karlsruhe"; often empty.
std::string signed_for(const Step& step);

}  // namespace roadstar::guidance
