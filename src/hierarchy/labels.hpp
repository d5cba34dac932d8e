#pragma once

#include <cstddef>
#include <functional>

#include "hierarchy/hierarchy.hpp"

namespace roadstar::hierarchy {

// Gives hub labels to the ranks from the top down, until they fill about `bytes`.
// A hierarchy with a core gets none.
template <class Length>
void add_labels(Hierarchy& hierarchy, std::size_t bytes, unsigned threads,
                const std::function<void(double done)>& progress);

}  // namespace roadstar::hierarchy
