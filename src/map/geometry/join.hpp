#pragma once

#include "map/roads/network.hpp"

namespace roadstar {

// Closes the gaps of up to this width (see find_gaps) with two-way roads, priced by length like the road
// that each leads to. Returns how many.
std::size_t join_gaps(Network& network, double widest);

}  // namespace roadstar
