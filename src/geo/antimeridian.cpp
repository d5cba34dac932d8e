// Boost 1.74 would otherwise snap to a coarse grid of its own, which can make the result invalid.
#define BOOST_GEOMETRY_NO_ROBUSTNESS
#define BOOST_ALLOW_DEPRECATED_HEADERS

#include <boost/geometry/algorithms/intersection.hpp>
#include <boost/geometry/algorithms/union.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include "geo/planar.hpp"

namespace roadstar::geo {
namespace {

namespace bg = boost::geometry;
using Corner = bg::model::d2::point_xy<double>;
using Area = bg::model::multi_polygon<bg::model::polygon<Corner, false>>;

Area area_of(const std::vector<Polygon>& polygons, double shift) {
  Area area;
  for (const Polygon& polygon : polygons) {
    auto& copy = area.emplace_back();
    for (const Ring& ring : polygon) {
      auto& corners = &ring == polygon.data() ? copy.outer() : copy.inners().emplace_back();
      for (const Point p : ring) corners.emplace_back(p.x + shift, p.y);
    }
  }
  return area;
}

// A point on the cut may miss it by a rounding error.
Ring ring_of(const std::vector<Corner>& corners) {
  const auto within = [](double degrees, double limit) {
    return std::abs(degrees) > limit - 1e-12 ? std::copysign(limit, degrees) : degrees;
  };
  Ring ring;
  for (const Corner& corner : corners) ring.push_back({within(corner.x(), 180), within(corner.y(), 90)});
  return ring;
}

}  // namespace

std::vector<Polygon> cut_at_antimeridian(std::vector<Polygon> polygons) {
  const auto fits = [](const Polygon& polygon) {
    return std::ranges::all_of(polygon.front(), &Point::fits_earth);
  };
  if (std::ranges::all_of(polygons, fits)) return polygons;

  const Area earth = area_of({{{{-180, -90}, {180, -90}, {180, 90}, {-180, 90}, {-180, -90}}}}, 0);
  Area whole;
  for (const double shift : {0, -360, 360}) {
    Area part, joined;
    bg::intersection(area_of(polygons, shift), earth, part);
    // The two ends of an area that goes all the way round overlap.
    bg::union_(whole, part, joined);
    whole = std::move(joined);
  }
  polygons.clear();
  for (const auto& polygon : whole) {
    Polygon& rings = polygons.emplace_back(1, ring_of(polygon.outer()));
    for (const auto& hole : polygon.inners()) rings.push_back(ring_of(hole));
  }
  return polygons;
}

}  // namespace roadstar::geo
