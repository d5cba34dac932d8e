#pragma once

#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// For roads that name their ends: matches those to the listed nodes, by id or else by name, and puts the
// nodes in the order of their list. Estimates find their towns in the same way.
void resolve_nodes(Draft& draft);

}  // namespace roadstar::formats
