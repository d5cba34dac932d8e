#include <doctest/doctest.h>

#include <boost/geometry/algorithms/area.hpp>
#include <boost/geometry/algorithms/is_valid.hpp>
#include <boost/geometry/algorithms/within.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <random>

#include "geo/planar.hpp"

namespace roadstar::geo {
namespace {

namespace bg = boost::geometry;
using BoostPoint = bg::model::point<double, 2, bg::cs::cartesian>;
using Area = bg::model::multi_polygon<bg::model::polygon<BoostPoint, false>>;

Area as_area(const std::vector<Polygon>& polygons) {
  Area area;
  for (const Polygon& polygon : polygons) {
    area.emplace_back();
    for (const auto& ring : polygon) {
      auto& copy = &ring == polygon.data() ? area.back().outer() : area.back().inners().emplace_back();
      for (const Point p : ring) copy.emplace_back(p.x, p.y);
    }
  }
  return area;
}

Area area_along(std::span<const Segment> segments, double block) {
  return as_area(outline(Surface::plane, segments, block));
}

void check_cut(std::span<const Segment> segments, double block) {
  const auto polygons = cut_at_antimeridian(outline(Surface::earth, segments, block));
  for (const Polygon& polygon : polygons) {
    for (const Ring& ring : polygon) CHECK(std::ranges::all_of(ring, &Point::fits_earth));
  }
  const Area area = as_area(polygons);
  CHECK(bg::is_valid(area));
  for (const Segment& segment : segments) CHECK(bg::within(BoostPoint(segment.to.x, segment.to.y), area));
}

TEST_CASE("an outline is cut at the antimeridian, and keeps its size") {
  for (unsigned seed = 0; seed < 12; ++seed) {
    std::mt19937 random(seed);
    const double spread = seed % 2 == 0 ? 0.01 : 5;
    const auto near = [&](Point p, double most) {
      std::uniform_real_distribution<double> step(-most, most);
      return Point{std::remainder(p.x + step(random), 360), p.y + step(random)};
    };
    std::vector<Segment> segments;
    for (int i = 0; i < 60; ++i) {
      const Point from = near({180, -17}, spread);
      segments.push_back({from, near(from, spread / 2)});
    }
    const double block = spread * 5000;
    check_cut(segments, block);
    const auto whole = outline(Surface::earth, segments, block);
    CHECK(bg::area(as_area(cut_at_antimeridian(whole))) / bg::area(as_area(whole)) == doctest::Approx(1));
  }
}

TEST_CASE("an outline that goes round the earth or reaches a pole is valid") {
  for (const double latitude : {10.0, 89.5}) {
    std::vector<Segment> ring;
    for (int x = -175; x < 180; x += 10)
      ring.push_back({{1.0 * x, latitude}, {std::remainder(x + 10, 360), latitude}});
    check_cut(ring, 1e6);
  }
  // The last road passes the far side of the earth from the first, and is not drawn across the gap between.
  const Segment apart[] = {{{0, 0}, {1, 0}}, {{179, 0}, {-179, 0}}};
  check_cut(apart, 1000);
  CHECK_FALSE(bg::within(BoostPoint(90, 0), as_area(outline(Surface::earth, apart, 1000))));
}

TEST_CASE("an outline is valid and holds its roads") {
  for (unsigned seed = 0; seed < 6; ++seed) {
    std::mt19937 random(seed);
    const auto any = [&](int limit) { return static_cast<double>(random() % limit); };
    std::vector<Segment> segments;
    for (int i = 0; i < 150; ++i) {
      const Point from{any(1000), any(1000)};
      segments.push_back({from, {from.x + any(300) - 150, from.y + any(300) - 150}});
    }
    const Area area = area_along(segments, 30);
    CHECK(bg::is_valid(area));
    for (const Segment& segment : segments) CHECK(bg::within(BoostPoint(segment.to.x, segment.to.y), area));
  }
}

TEST_CASE("an outline does not span a bay") {
  const Segment shore[] = {{{0, 1000}, {0, 0}}, {{0, 0}, {200, 0}}, {{200, 0}, {200, 1000}}};
  const Area area = area_along(shore, 50);
  CHECK(area.size() == 1);
  CHECK_FALSE(bg::within(BoostPoint(100, 500), area));
}

}  // namespace
}  // namespace roadstar::geo
