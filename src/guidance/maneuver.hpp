#pragma once

#include <optional>
#include <span>

#include "guidance/directions.hpp"
#include "map/road_map.hpp"

namespace roadstar::guidance {

struct Move {
  Maneuver maneuver;
  Modifier modifier;
};

// Never a U-turn, which is a matter of the roads and not of the angle.
Modifier modifier_of(double turn);

// What to tell a traveller who was last told to follow `current`, and passes from the end of `way` to `out`.
// Nothing where the way on is obvious. Roundabouts and ferries are not its business.
std::optional<Move> move_between(const RoadMap& map, const Label& current, std::span<const Stretch> way,
                                 DirectedRoad out);

// The one-way ring that leaves the node, if one does.
std::optional<DirectedRoad> ring_from(const RoadMap& map, NodeId node);

// The number of the exit, from 1. `way` is the road in, then those of the ring if any, then the road out.
int exit_number(const RoadMap& map, std::span<const Stretch> way);

// Gives a finished step what is signed before it and along it. `stretches` are those of the whole way.
void add_signs(const RoadMap& map, std::span<const Stretch> stretches, Step& step);

}  // namespace roadstar::guidance
