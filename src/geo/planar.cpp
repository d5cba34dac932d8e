#include "geo/planar.hpp"

#include <boost/geometry/algorithms/area.hpp>
#include <boost/geometry/algorithms/simplify.hpp>
#include <boost/geometry/algorithms/within.hpp>
#include <boost/geometry/geometries/linestring.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/geometries/register/ring.hpp>
#include <boost/geometry/strategies/strategies.hpp>

BOOST_GEOMETRY_REGISTER_POINT_2D(roadstar::geo::Point, double, cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_RING(roadstar::geo::Ring)

namespace roadstar::geo {

namespace bg = boost::geometry;

double area(const Ring& ring) { return std::abs(bg::area(ring)); }

bool encloses(const Ring& ring, Point point) { return bg::within(point, ring); }

std::vector<Point> simplified(std::span<const Point> line, double tolerance) {
  bg::model::linestring<Point> kept;
  bg::simplify(bg::model::linestring<Point>(line.begin(), line.end()), kept, tolerance);
  // Boost leaves one point of a line that ends where it starts.
  if (kept.size() == 1) kept.push_back(line.back());
  return {kept.begin(), kept.end()};
}

}  // namespace roadstar::geo
