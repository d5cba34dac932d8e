#pragma once

#include "map/roads/road_class.hpp"
#include "osm/profile.hpp"

// What a way or a node is, whoever may use it.
namespace roadstar::osm {

struct WayKind {
  std::string_view name;  // as a profile lists it; empty for what is no way to travel
  bool ferry = false;

  static WayKind of(const Tags& tags, const Profile& profile);
};

// Whether a permission can open a way of this kind: it exists, and is no stairway for a car.
bool is_passable(std::string_view kind, bool with_motor);

RoadClass road_class_of(const Tags& tags, const WayKind& kind, const Profile& profile);

// Whether a node's access tags concern a path that crosses the road there.
bool is_crossing(const Tags& tags);
// Whether they concern something beside the road, such as a car park or a tram stop.
bool is_amenity(const Tags& tags);

}  // namespace roadstar::osm
