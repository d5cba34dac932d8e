#pragma once

#include <optional>

#include "map/snap.hpp"
#include "planner/atlas.hpp"

namespace roadstar {

// These give nothing if every road is farther than the atlas allows.
std::optional<Location> snap_within_radius(const Atlas& atlas, geo::Point point, Spot spot = Spot::exact);
std::optional<Location> location_of(const Atlas& atlas, PlaceId place);

}  // namespace roadstar
