#pragma once

#include "map/turn_bans.hpp"
#include "osm/streets.hpp"

namespace roadstar::osm {

// Returns how many of the extract's turn restrictions fit the roads.
std::size_t add_restrictions(const Extract& extract, const Streets& streets, TurnBans& bans);

}  // namespace roadstar::osm
