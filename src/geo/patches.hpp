#pragma once

#include "geo/planar.hpp"

namespace roadstar::geo {

// The outlines of the patches of positive samples that are joined side to side, by marching squares. The
// samples come row by row, and none on the grid's edge is positive. A point is a column and a row.
std::vector<Polygon> positive_patches(std::span<const float> samples, int width);

}  // namespace roadstar::geo
