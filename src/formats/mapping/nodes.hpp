#pragma once

#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// For roads that name their ends: matches those to the listed nodes, by id or else by name, and puts the
// nodes in the order of their list. Estimates find their towns in the same way.
void resolve_nodes(Draft& draft);

// Turns the draft's listed nodes into places that stand apart from the roads.
void loosen_nodes(Draft& draft);

// Gives `network` the draft's places: each at the node with its position or id, or else off the roads.
void attach_places(Draft& draft, Network& network);

// Gives each node that routes may not pass a second state, in which they can only end.
void forbid_passing(Draft& draft);

}  // namespace roadstar::formats
