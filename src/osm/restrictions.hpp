#pragma once

#include "map/roads/turn_bans.hpp"
#include "osm/streets.hpp"

namespace roadstar::osm {

// Returns how many of the extract's turn restrictions fit the roads.
std::size_t add_restrictions(const Extract& extract, const Streets& streets, TurnBans& bans);

// Each path from the end of one of the restriction's `from` ways to the end of its via.
std::vector<std::vector<DirectedRoad>> approaches_of(const Extract& extract, const Streets& streets,
                                                     const Restriction& restriction);

}  // namespace roadstar::osm
