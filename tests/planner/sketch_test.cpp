#include "map/geometry/sketch.hpp"

#include <map>
#include <set>

#include "planner/maps.hpp"

namespace roadstar::test {
namespace {

TEST_CASE("a sketch has every road in its box, and at a coarse resolution covers them with fewer lines") {
  const Atlas atlas = Atlas::open({});
  const RoadMap& map = atlas.map();
  const geo::Box europe{{-10, 35}, {30, 60}};
  std::set<RoadId> exact;
  sketch_roads(map, europe, {0, 0}, [&](RoadId road, auto /*line*/) { exact.insert(road); });
  std::vector<geo::Box> coarse;
  sketch_roads(map, europe, {3, 3}, [&](RoadId /*road*/, std::span<const geo::Point> line) {
    geo::Box& box = coarse.emplace_back();
    for (const geo::Point point : line) box.include(point);
  });
  CHECK(2 * coarse.size() < exact.size());
  // Each box is filed under every whole degree that it touches.
  std::map<std::pair<double, double>, std::vector<geo::Box>> by_degree;
  for (const geo::Box& box : coarse) {
    for (auto x = std::lround(std::floor(box.low.x)); x <= box.high.x; ++x) {
      for (auto y = std::lround(std::floor(box.low.y)); y <= box.high.y; ++y)
        by_degree[{x, y}].push_back(box);
    }
  }
  std::size_t missed = 0;
  for (const RoadId road : map.roads()) {
    const geo::Box own = map.box_of(road);
    if (!own.overlaps(europe)) continue;
    const auto covers = [&](const geo::Box& box) {
      return box.overlaps({own.low, own.low}) && box.overlaps({own.high, own.high});
    };
    missed += exact.contains(road) &&
                      std::ranges::any_of(by_degree[{std::floor(own.low.x), std::floor(own.low.y)}], covers)
                  ? 0
                  : 1;
  }
  CHECK(missed == 0);
}

TEST_CASE("a drawing of an overview leaves out the roads that pass a town") {
  Network network = draw("A-B 1, B-C 1, A-C 2", "A B C");
  network.info.kind = MapKind::overview;
  std::set<RoadId> drawn;
  sketch_roads(
      RoadMap(std::move(network)), {{-9, -9}, {9, 9}}, {0, 0},
      [&](RoadId road, auto /*line*/) { drawn.insert(road); }, Bypasses::left_out);
  CHECK(drawn == std::set{RoadId{0}, RoadId{1}});
}

TEST_CASE("a road over the antimeridian is sketched on both sides") {
  Network network = draw("A-B 1", "A B");
  network.info.surface = geo::Surface::earth;
  network.points = {{179, 0}, {-179, 0}};
  const RoadMap map(std::move(network));
  for (const double side : {179.5, -179.5}) {
    std::vector<double> longitudes;
    sketch_roads(map, {{side, -1}, {side, 1}}, {0, 0},
                 [&](RoadId /*road*/, std::span<const geo::Point> line) {
                   longitudes.insert(longitudes.end(), {line.front().x, line.back().x});
                 });
    CHECK(longitudes == (side > 0 ? std::vector{179.0, 181.0} : std::vector{-181.0, -179.0}));
  }
}

}  // namespace
}  // namespace roadstar::test
