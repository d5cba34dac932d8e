#pragma once

#include <span>
#include <vector>

#include "geo/point.hpp"

// Shapes on a plane, by Boost.Geometry.
namespace roadstar::geo {

// Its last point repeats its first.
using Ring = std::vector<Point>;
// The outer ring anticlockwise, then its holes clockwise.
using Polygon = std::vector<Ring>;

double area(const Ring& ring);
bool encloses(const Ring& ring, Point point);

// Some of the points, the ends among them, that stay within `tolerance` of the line.
std::vector<Point> simplified(std::span<const Point> line, double tolerance);

}  // namespace roadstar::geo
