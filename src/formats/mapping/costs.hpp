#pragma once

#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// Fills Network::costs: the chosen cost, then every other field that prices all the roads.
void settle_costs(Draft& draft);

}  // namespace roadstar::formats
