#pragma once

#include <optional>

#include "guidance/directions.hpp"

namespace roadstar::guidance {

struct Move {
  Maneuver maneuver;
  Modifier modifier;
};

Modifier modifier_of(double turn);

// What to tell a traveller who is following `current` and passes from one road to the next.
// Nothing where the way on is obvious. Roundabouts and ferries are not its business.
std::optional<Move> move_between(const RoadMap& map, const Step& current, Passage in, Passage out);

}  // namespace roadstar::guidance
