#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "hierarchy/hierarchy.hpp"
#include "hierarchy/overlay.hpp"

namespace roadstar::hierarchy {

// A state with more edges in one direction is not contracted, so a byte can name any upward edge.
inline constexpr std::size_t kMostUpwardEdges = 255;

struct Order {
  std::vector<StateId> states;  // per rank
  Rank core{};                  // how many were left uncontracted
};

// Adds shortcuts until each state outside the core has edges to higher ranks alone.
template <class Length>
[[nodiscard]] Order contract(Overlay<Length>& overlay, unsigned threads,
                             const std::function<void(double done)>& progress);

// Gives hub labels to the ranks from the top down, until they fill about `bytes`.
// A hierarchy with a core gets none.
template <class Length>
void add_labels(Hierarchy& hierarchy, std::size_t bytes, unsigned threads,
                const std::function<void(double done)>& progress);

}  // namespace roadstar::hierarchy
