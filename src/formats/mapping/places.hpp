#pragma once

#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// Turns the draft's listed nodes into places that stand apart from the roads.
void loosen_nodes(Draft& draft);

// Gives `network` the draft's places: each at the node with its position or id, or else off the roads.
void attach_places(Draft& draft, Network& network);

}  // namespace roadstar::formats
