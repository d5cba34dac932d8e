#pragma once

#include "osm/turns.hpp"

namespace roadstar::osm {

// Compiles turn bans, barriers, zones and turn times into a graph that any search can run on.
// Nothing if the way on from a node never depends on how one came there.
std::optional<StateGraph> compile_states(const Streets& streets, const TurnBans& bans, const Turns& turns,
                                         unsigned threads);

}  // namespace roadstar::osm
