#pragma once

#include "guidance/directions.hpp"

namespace roadstar::guidance {

// Gives a finished step what is signed before it and along it. `stretches` are those of the whole way.
void add_signs(const RoadMap& map, std::span<const Stretch> stretches, Step& step);

}  // namespace roadstar::guidance
