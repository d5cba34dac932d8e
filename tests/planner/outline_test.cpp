#include "geo/outline.hpp"

#include <doctest/doctest.h>

#include <boost/geometry/algorithms/is_valid.hpp>
#include <boost/geometry/algorithms/within.hpp>
#include <boost/geometry/geometries/geometries.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <random>

namespace roadstar::geo {
namespace {

namespace bg = boost::geometry;
using BoostPoint = bg::model::point<double, 2, bg::cs::cartesian>;
using Area = bg::model::multi_polygon<bg::model::polygon<BoostPoint, false>>;

Area area_along(std::span<const Segment> segments, double block) {
  Area area;
  for (const Polygon& polygon : outline(Surface::plane, segments, block)) {
    area.emplace_back();
    for (const auto& ring : polygon) {
      auto& copy = &ring == polygon.data() ? area.back().outer() : area.back().inners().emplace_back();
      for (const Point p : ring) copy.emplace_back(p.x, p.y);
    }
  }
  return area;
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
