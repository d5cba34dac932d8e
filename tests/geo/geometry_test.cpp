#include <doctest/doctest.h>

#include <numeric>
#include <random>
#include <set>

#include "geo/box_tree.hpp"
#include "geo/hilbert.hpp"
#include "geo/planar.hpp"
#include "geo/positions.hpp"

namespace roadstar::test {
namespace {

using geo::Point;
using geo::Surface;

Point anywhere(std::mt19937& random) {
  return {std::uniform_real_distribution(-180.0, 180.0)(random),
          std::uniform_real_distribution(-85.0, 85.0)(random)};
}

Point near(std::mt19937& random, Point point, double degrees) {
  std::uniform_real_distribution step(-degrees, degrees);
  return {std::remainder(point.x + step(random), 360), point.y + step(random)};
}

TEST_CASE("distances and bearings are those of WGS84") {
  CHECK(geo::distance(Surface::earth, {0, 0}, {90, 0}) == doctest::Approx(10'018'754.17));
  CHECK(geo::distance(Surface::earth, {0, 0}, {0, 90}) == doctest::Approx(10'001'965.73));
  CHECK(geo::distance(Surface::earth, {179.5, 0}, {-179.5, 0}) == doctest::Approx(111'319.49));
  CHECK(geo::distance(Surface::plane, {1, 1}, {4, 5}) == 5);
  CHECK(geo::bearing(Surface::earth, {179.9, 0}, {-179.9, 0}) == doctest::Approx(90));
}

TEST_CASE("the heuristic's distance is never above the geodesic, and within 1% of it") {
  std::mt19937 random(1);
  for (int i = 0; i < 2000; ++i) {
    const Point a = anywhere(random);
    const Point ends[] = {a, i % 2 == 0 ? anywhere(random) : near(random, a, 0.5)};
    const auto positions = geo::Positions::of(Surface::earth, ends, std::array{0U, 1U});
    const double bound = positions.distance(positions.vectors[0], positions.vectors[1]) * positions.step;
    const double truth = geo::distance(Surface::earth, ends[0], ends[1]);
    CHECK(bound <= truth + 2 * positions.step);
    CHECK(bound >= 0.99 * truth - 2 * positions.step);
  }
}

TEST_CASE("the parts of a line add up to it") {
  std::mt19937 random(2);
  for (int i = 0; i < 200; ++i) {
    std::vector<Point> line{anywhere(random)};
    while (line.size() < 6) line.push_back(near(random, line.back(), 0.01));
    const double at = std::uniform_real_distribution(0.0, 1.0)(random);
    const double whole = geo::length(Surface::earth, line);
    CHECK(geo::length(Surface::earth, geo::cut(Surface::earth, line, 0, at)) ==
          doctest::Approx(at * whole).epsilon(1e-3));
    CHECK(geo::length(Surface::earth, geo::cut(Surface::earth, line, at, 1)) ==
          doctest::Approx((1 - at) * whole).epsilon(1e-3));
  }
}

TEST_CASE("the R-tree finds the nearest box, as a scan does") {
  std::mt19937 random(3);
  std::vector<geo::Box> boxes(700);
  for (geo::Box& box : boxes) {
    box.include(near(random, {10, 50}, 1));
    box.include(near(random, box.low, 0.02));
  }
  const auto tree = geo::BoxTree::of(boxes);
  for (int i = 0; i < 200; ++i) {
    const geo::LocalFrame frame(Surface::earth, near(random, {10, 50}, 1.5));
    const auto distance_to = [&](const geo::Box& box) { return std::sqrt(frame.squared_distance(box)); };
    double nearest = geo::Box::kFar;
    tree.around(frame,
                [&](std::uint32_t item) { return nearest = std::min(nearest, distance_to(boxes[item])); });
    CHECK(nearest == distance_to(std::ranges::min(boxes, {}, distance_to)));
  }
}

TEST_CASE("Hilbert's curve visits a grid by steps to a neighbour") {
  const auto cell = [](std::size_t i) {
    return Point{static_cast<double>(i % 16), std::floor(static_cast<double>(i) / 16)};
  };
  const auto order = geo::hilbert_order(256, cell);
  CHECK(std::set(order.begin(), order.end()).size() == 256);
  for (std::size_t i = 1; i < order.size(); ++i)
    CHECK(geo::distance(Surface::plane, cell(order[i - 1]), cell(order[i])) == 1);
}

}  // namespace

}  // namespace roadstar::test
