#pragma once

#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// For roads that name their ends: matches those to the listed nodes, by id or else by name, and puts the
// nodes in the order of their list. Estimates find their towns in the same way.
void resolve_nodes(Draft& draft);

// Gives each node that routes may not pass a second state, in which they can only end.
void forbid_passing(Draft& draft);

}  // namespace roadstar::formats
