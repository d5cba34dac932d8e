#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace roadstar::formats {

// What a field of a road or of a node stands for.
enum class Meaning : std::uint8_t {
  other,
  ignored,  // a number that is no cost, such as a count of lanes
  id,
  source_id,  // an id from the program that wrote the file
  name,
  // Of nodes.
  node_id,
  town,
  aliases,
  preferred_for,
  region,
  country,
  population,
  lat,
  lon,
  x,
  y,
  position,  // two numbers in an unstated order
  first_coordinate,
  second_coordinate,
  off_road,  // not a node, but a place that snaps to the nearest road
  through,   // false if routes may only start or end here
  neighbours,
  // Of roads.
  road_id,
  part_of,  // a road id that several roads share
  street,
  ref,
  from,
  to,
  from_lat,
  from_lon,
  from_x,
  from_y,
  to_lat,
  to_lon,
  to_x,
  to_y,
  geometry,
  geometry_id,
  tags,  // further fields, in one text
  level,
  from_level,
  to_level,
  bridge,
  tunnel,
  banned_turns,
  // These say which ways a road is open. Of the first five, the earlier decides.
  directed,
  oneway,
  two_way,
  direction,
  type,  // Gephi's says "Directed" or "Undirected"
  restrictions,
  closed,
  uses,
  is_road,
  other_line,  // a field that only lines such as rivers have
  subtype,
  highway,
  junction,
  toll,
  ferry,
  motorway,
  cost,
  length,
  time,
  value,  // a cost, for want of a better one
  speed,
  count_,
};

struct FieldMeaning {
  Meaning meaning = Meaning::other;
  std::size_t rank = 0;  // of the fields with one meaning, the lowest counts
  std::string unit;      // as in "distance_km" or "speed (mph)"
  bool reverse = false;  // a cost against the road's direction, as in "reverse_cost"
  bool forward = false;  // one along it, as in "time_ab"
  std::string stem;      // the name without the word for its direction

  [[nodiscard]] bool known() const { return meaning != Meaning::other; }
};

// Letter case, punctuation and a unit at the end do not matter.
FieldMeaning meaning_of(std::string_view field_name);

// A quicker test, for keys that are mostly towns: only the plain spellings count.
bool is_spelling_of(Meaning meaning, std::string_view key);

// The metres a second that a speed of 1 makes, in a unit such as "mph" or "m/s".
std::optional<double> speed_unit_size(std::string_view unit);

inline bool says_direction(Meaning meaning) {
  return meaning >= Meaning::directed && meaning <= Meaning::is_road;
}

inline bool is_one_column_name(Meaning meaning) {
  return meaning == Meaning::town || meaning == Meaning::name || meaning == Meaning::id ||
         meaning == Meaning::node_id;
}

inline bool may_be_cost(Meaning meaning) {
  return meaning == Meaning::other || meaning == Meaning::toll || meaning == Meaning::other_line ||
         meaning >= Meaning::cost;
}

}  // namespace roadstar::formats
