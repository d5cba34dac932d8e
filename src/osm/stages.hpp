#pragma once

#include "map/roads/turn_bans.hpp"
#include "osm/streets.hpp"
#include "osm/turns.hpp"

namespace roadstar::osm {

// Returns how many of the extract's turn restrictions fit the roads.
std::size_t add_restrictions(const Extract& extract, const Streets& streets, TurnBans& bans);

// Each path from the end of one of the restriction's `from` ways to the end of its via.
std::vector<std::vector<DirectedRoad>> approaches_of(const Extract& extract, const Streets& streets,
                                                     const Restriction& restriction);

// Compiles turn bans, barriers, zones and turn times into a graph that any search can run on.
// Nothing if the way on from a node never depends on how one came there.
std::optional<StateGraph> compile_states(const Streets& streets, const TurnBans& bans, const Turns& turns,
                                         unsigned threads);

// The nodes and roads with their ids, names, shapes, times and lengths.
Network network_of(const Extract& extract, const Streets& streets);

}  // namespace roadstar::osm
