#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "geo/point.hpp"

namespace roadstar::geo {

// The items below `count` along a Hilbert curve, on which near points mostly come near each other.
// Items with an unknown point come last.
std::vector<std::uint32_t> hilbert_order(std::size_t count,
                                         const std::function<Point(std::size_t)>& point_of);

}  // namespace roadstar::geo
