#pragma once

#include <span>
#include <vector>

#include "geo/planar.hpp"

namespace roadstar::geo {

struct Segment {
  Point from, to;
};

// The area along the segments, as valid polygons that neither cross nor touch. It is as wide as a
// `block` (a typical road's length) or so, with small holes filled, and spans no wider gap.
// Longitudes may pass 180, so that it stays in one piece over the antimeridian.
std::vector<Polygon> outline(Surface surface, std::span<const Segment> segments, double block);

}  // namespace roadstar::geo
