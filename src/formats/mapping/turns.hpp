#pragma once

#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// Gives the finished roads the states that their turn rules need, and those for nodes that routes may not
// pass. Returns its account.
std::string add_turn_rules(Draft& draft);

}  // namespace roadstar::formats
