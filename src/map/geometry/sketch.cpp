#include "map/geometry/sketch.hpp"

#include <cmath>
#include <numbers>

namespace roadstar {
namespace {

// Judged from a sample; only street maps rank their roads.
RoadId most_important(const RoadMap& map, std::span<const std::uint32_t> roads) {
  constexpr std::size_t kSamples = 16;
  RoadId best{roads.front()};
  for (std::size_t i = 1; i < roads.size() && map.road(best).importance > 0;
       i += roads.size() / kSamples + 1) {
    if (map.road(RoadId{roads[i]}).importance > map.road(best).importance) best = RoadId{roads[i]};
  }
  return best;
}

// Whether a neighbour of one end lies in the circle whose diameter is the road.
bool passes_a_town(const RoadMap& map, const Road& road) {
  const geo::Point a = map.point(road.from);
  const geo::Point b = geo::beside(map.surface(), a, map.point(road.to));
  const double squeeze = map.surface() == geo::Surface::earth ? std::cos(a.y * std::numbers::pi / 180) : 1;
  const Graph& graph = map.graph();
  for (const NodeId end : {road.from, road.to}) {
    const StateId state = map.topology().states_of(end).first;
    for (ArcId arc = graph.first_arc[state]; arc < graph.first_arc[state + 1]; ++arc) {
      const geo::Point p = geo::beside(map.surface(), a, map.point(map.node_of(graph.heads[arc])));
      if (((a.x - p.x) * (b.x - p.x) * squeeze * squeeze) + ((a.y - p.y) * (b.y - p.y)) < -1e-12) return true;
    }
  }
  return false;
}

}  // namespace

void sketch_roads(const RoadMap& map, const geo::Box& box, geo::Point speck,
                  const std::function<void(RoadId, std::span<const geo::Point> line)>& visit,
                  Bypasses bypasses) {
  const bool thins = bypasses == Bypasses::left_out && map.is(MapKind::overview);
  std::vector<geo::Point> line;
  // A road over the antimeridian is filed on one side of it, and shows on both.
  for (const double shift : {0, -360, 360}) {
    if (shift != 0 && map.surface() != geo::Surface::earth) break;
    const auto shifted = [&](geo::Point point) { return geo::Point{point.x + shift, point.y}; };
    const auto visit_group = [&](std::span<const std::uint32_t> roads, const geo::Box* as_speck) {
      if (as_speck != nullptr)
        return visit(most_important(map, roads), std::array{shifted(as_speck->low), shifted(as_speck->high)});
      for (const std::uint32_t road : roads) {
        if (thins && passes_a_town(map, map.road(RoadId{road}))) continue;
        line.assign(1, shifted(map.point(map.road(RoadId{road}).from)));
        map.for_each_segment(RoadId{road}, [&](geo::Point /*a*/, geo::Point b) {
          line.push_back(geo::beside(map.surface(), line.back(), b));
        });
        visit(RoadId{road}, line);
      }
    };
    map.road_tree().overlapping({{box.low.x - shift, box.low.y}, {box.high.x - shift, box.high.y}}, speck,
                                visit_group);
  }
}

}  // namespace roadstar
