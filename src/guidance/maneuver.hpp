#pragma once

#include <optional>

#include "guidance/directions.hpp"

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

}  // namespace roadstar::guidance
