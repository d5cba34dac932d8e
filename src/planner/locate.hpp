#pragma once

#include <span>
#include <string>
#include <string_view>

#include "map/location.hpp"
#include "planner/atlas.hpp"
#include "planner/snapping.hpp"

namespace roadstar {

// A place is a name, an alias, "Name, Region or Country", a node's id ("id:7" forces that), "lat,lon" or
// "xy:X,Y". These fail when it is unknown, ambiguous or far from every road.
Location locate(const Atlas& atlas, std::string_view place);
Location locate(const Atlas& atlas, geo::Point point);

// For places that belong to one trip: of towns with one name, those that a road joins to the others win.
std::pair<Location, Location> locate(const Atlas& atlas, std::string_view from, std::string_view to);
std::vector<Location> locate_all(const Atlas& atlas, std::span<const std::string> places);

// "12 m" or "5763 km"; on a plane, the bare number.
std::string distance_text(const RoadMap& map, double distance);

}  // namespace roadstar
