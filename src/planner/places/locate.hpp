#pragma once

#include <optional>
#include <string>

#include "map/geometry/snap.hpp"
#include "map/road_map.hpp"
#include "roadstar/atlas.hpp"
#include "roadstar/location.hpp"

namespace roadstar {

// "12 m" or "5763 km"; on a plane, the bare number.
std::string distance_text(const RoadMap& map, double distance);

// These give nothing if every road is farther than the atlas allows.
std::optional<Location> snap_within_radius(const Atlas& atlas, geo::Point point, Spot spot = Spot::exact);
std::optional<Location> location_of(const Atlas& atlas, PlaceId place);

}  // namespace roadstar
