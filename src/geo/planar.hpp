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

// The outlines of the patches of positive samples that are joined side to side, by marching squares. The
// samples come row by row, and none on the grid's edge is positive. A point is a column and a row.
std::vector<Polygon> positive_patches(std::span<const float> samples, int width);

struct Segment {
  Point from, to;
};

// The area along the segments, as valid polygons that neither cross nor touch. It is as wide as a
// `block` (a typical road's length) or so, with small holes filled, and spans no wider gap.
// Longitudes may pass 180, so that it stays in one piece over the antimeridian.
std::vector<Polygon> outline(Surface surface, std::span<const Segment> segments, double block);

// The same area with longitudes within 180 and latitudes within 90 degrees, as GeoJSON wants it. The polygons
// are valid, and their longitudes may run past 180.
std::vector<Polygon> cut_at_antimeridian(std::vector<Polygon> polygons);

}  // namespace roadstar::geo
