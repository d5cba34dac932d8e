#include "guidance/junction.hpp"
#include "guidance/maneuver.hpp"

namespace roadstar::guidance {
namespace {

// Arms that share a node come in the order of their bearings. Only their first metres tell that order.
constexpr double kAtRingMetres = 1;

// How far round the outside of the ring an arm lies from `first`, in degrees.
double sweep(const RoadMap& map, DirectedRoad first, DirectedRoad arm, bool clockwise) {
  const double turn = bearing_out(map, arm, kAtRingMetres) - bearing_out(map, first, kAtRingMetres);
  return std::fmod((clockwise ? turn : -turn) + 360, 360);
}

// By its drawing, which holds even where the country is not known.
bool runs_clockwise(const RoadMap& map, DirectedRoad ring) {
  constexpr int kMostRoads = 64;
  const NodeId start = map.tail(ring);
  const geo::LocalFrame frame(map.surface(), map.point(start));
  double area = 0;
  std::optional<DirectedRoad> next = ring;
  for (int roads = 0; next && roads < kMostRoads; ++roads) {
    map.for_each_segment(next->road(), [&](geo::Point from, geo::Point to) {
      const auto [a, b] = frame.flatten(from, to);
      area += (next->backward() ? -1 : 1) * (a.x * b.y - b.x * a.y);
    });
    next = map.head(*next) == start ? std::nullopt : ring_from(map, map.head(*next));
  }
  return area == 0 ? map.road(ring.road()).has(Road::kLeftHand) : area < 0;
}

// Those that a traveller passes at the node between two roads.
int exits_passed(const RoadMap& map, DirectedRoad in, DirectedRoad out) {
  const auto is_ring = [&](DirectedRoad directed_road) {
    return map.road(directed_road.road()).has(Road::kRoundabout);
  };
  const auto ring = ring_from(map, map.tail(out));
  int passed = 0;
  for (const DirectedRoad exit : exits_of(map, map.tail(out))) {
    if (is_ring(exit) || exit == out || exit == in.reversed()) continue;
    if (is_ring(in) && is_ring(out)) {
      ++passed;
    } else if (ring) {
      const bool clockwise = runs_clockwise(map, *ring);
      if (sweep(map, in.reversed(), exit, clockwise) < sweep(map, in.reversed(), out, clockwise)) ++passed;
    }
  }
  return passed;
}

}  // namespace

std::optional<DirectedRoad> ring_from(const RoadMap& map, NodeId node) {
  for (const DirectedRoad exit : exits_of(map, node)) {
    if (const Road& road = map.road(exit.road()); road.has(Road::kRoundabout) && road.one_way()) return exit;
  }
  return std::nullopt;
}

int exit_number(const RoadMap& map, std::span<const Stretch> way) {
  int number = 1;
  for (std::size_t i = 1; i < way.size(); ++i) {
    if (way[i].from == 0) number += exits_passed(map, way[i - 1].directed_road, way[i].directed_road);
  }
  return number;
}

}  // namespace roadstar::guidance
