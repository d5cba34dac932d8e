#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <random>

#include "base/error.hpp"
#include "output/svg/map_view.hpp"

namespace roadstar::output {
namespace {

constexpr std::uint32_t kMostNodes = 2000;

struct Spring {
  std::uint32_t a, b;
  double length;
};

// One between every two nodes, as long as the way between them. A typical road has the length 1.
std::vector<Spring> springs_of(const RoadMap& map) {
  const Metric& metric = map.metrics().front();
  boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                        boost::property<boost::edge_weight_t, double>>
      graph(map.node_count());
  for (const RoadId id : map.roads()) {
    const Road& road = map.road(id);
    const Cost cost = RoadMap::costs(metric).cost(DirectedRoad::of(id, !road.open(false)));
    // Very short roads would pile towns up, and very long ones would shrink the rest.
    const double length = std::clamp(1.0 * cost / std::max<Cost>(metric.typical, 1), 0.5, 3.0);
    boost::add_edge(index(road.from), index(road.to), length, graph);
  }
  const double apart = 1 + std::sqrt(map.node_count());
  std::vector<Spring> springs;
  std::vector<double> lengths(map.node_count());
  for (std::uint32_t a = 0; a < map.node_count(); ++a) {
    boost::dijkstra_shortest_paths_no_color_map(graph, a, boost::distance_map(lengths.data()));
    for (std::uint32_t b = 0; b < a; ++b) springs.push_back({a, b, lengths[b] < 1e9 ? lengths[b] : apart});
  }
  return springs;
}

// Turns the points so that their longest extent runs from left to right.
void turn_level(std::vector<geo::Point>& points) {
  geo::Box box;
  for (const geo::Point point : points) box.include(point);
  double difference = 0;
  double product = 0;
  for (geo::Point& p : points) {
    p = {p.x - box.centre().x, p.y - box.centre().y};
    difference += p.x * p.x - p.y * p.y;
    product += 2 * p.x * p.y;
  }
  const double angle = std::atan2(product, difference) / 2;
  for (geo::Point& p : points) {
    p = {p.x * std::cos(angle) + p.y * std::sin(angle), p.y * std::cos(angle) - p.x * std::sin(angle)};
  }
}

}  // namespace

// Stress minimisation by stochastic gradient descent: relax one spring at a time, ever more gently.
std::vector<geo::Point> lay_out(const RoadMap& map) {
  if (map.node_count() > kMostNodes) {
    fail(
        "a map without positions can be drawn only up to {} nodes, and this has {}; add coordinates, or "
        "use " OPTION("format=dot"),
        kMostNodes, map.node_count());
  }
  std::mt19937 random(1);
  std::vector<geo::Point> points(map.node_count());
  for (geo::Point& point : points) point = {1e-9 * random(), 1e-9 * random()};
  auto springs = springs_of(map);
  std::ranges::shuffle(springs, random);
  double longest = 1;
  for (const Spring& spring : springs) longest = std::max(longest, spring.length);
  constexpr int kSweeps = 60;
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    const double rate = longest * longest * std::pow(0.02 / (longest * longest), 1.0 * sweep / (kSweeps - 1));
    for (const auto& [a, b, length] : springs) {
      const double x = points[a].x - points[b].x;
      const double y = points[a].y - points[b].y;
      const double now = std::max(std::sqrt(x * x + y * y), 1e-9);
      const double pull = std::min(rate / (length * length), 1.0) * (now - length) / (2 * now);
      points[a] = {points[a].x - pull * x, points[a].y - pull * y};
      points[b] = {points[b].x + pull * x, points[b].y + pull * y};
    }
  }
  turn_level(points);
  return points;
}

}  // namespace roadstar::output
