#include <tuple>

#include "map/geometry/gaps.hpp"

namespace roadstar {
namespace {

// Where the segments cross, away from the ends of both.
std::optional<geo::Point> crossing_of(geo::Surface surface, geo::Point a, geo::Point b, geo::Point c,
                                      geo::Point d) {
  constexpr double kEdge = 1e-9;
  const auto step = [&](geo::Point from, geo::Point to) {
    return geo::Point{geo::eastward(surface, from.x, to.x), to.y - from.y};
  };
  const auto cross = [](geo::Point u, geo::Point v) { return u.x * v.y - u.y * v.x; };
  const double turn = cross(step(a, b), step(c, d));
  if (turn == 0) return std::nullopt;
  const double along = cross(step(a, c), step(c, d)) / turn;
  const double across = cross(step(a, c), step(a, b)) / turn;
  if (std::min(along, across) < -kEdge || std::max(along, across) > 1 + kEdge) return std::nullopt;
  return geo::between(surface, a, b, std::clamp(along, 0.0, 1.0));
}

// Roads with the same two ends are two ways between them, and are not compared.
std::optional<geo::Point> crossing_of(const RoadMap& map, const RoadSegment& own, const RoadSegment& other) {
  const auto point = crossing_of(map.surface(), own.from, own.to, other.from, other.to);
  if (!point) return point;
  const auto near = [&](NodeId node) {
    return std::abs(geo::eastward(map.surface(), map.point(node).x, point->x)) +
               std::abs(map.point(node).y - point->y) <
           1e-9;
  };
  const Road& a = map.road(own.road);
  const Road& b = map.road(other.road);
  const bool harmless = near(a.from) || near(a.to) || near(b.from) || near(b.to) ||
                        std::minmax(a.from, a.to) == std::minmax(b.from, b.to);
  return harmless ? std::nullopt : point;
}

std::optional<Crossing> crossing_with(const RoadMap& map, const RoadSegment& own, std::uint32_t part) {
  geo::Box box;
  box.include(own.from);
  box.include(geo::beside(map.surface(), own.from, own.to));
  std::optional<Crossing> found;
  const auto visit = [&](std::span<const std::uint32_t> items, const geo::Box* /*as_speck*/) {
    for (const std::uint32_t item : items) {
      const RoadId other{item};
      if (map.component_of(other) != part) continue;
      map.for_each_segment(other, [&](geo::Point a, geo::Point b) {
        if (const auto point = found ? std::nullopt : crossing_of(map, own, {other, 0, a, b}))
          found = {own.road, other, *point};
      });
    }
  };
  if (own.from.known() && own.to.known()) map.road_tree().overlapping(box, {0, 0}, std::cref(visit));
  return found;
}

}  // namespace

std::vector<Crossing> find_crossings(const SegmentTree& segments) {
  struct Found {
    Crossing crossing;
    std::pair<std::uint32_t, std::uint32_t> numbers;
  };
  std::vector<Found> all;
  segments.pairs([&](const RoadSegment& a, const RoadSegment& b) {
    const RoadSegment& own = a.road < b.road ? a : b;
    const RoadSegment& other = a.road < b.road ? b : a;
    if (const auto point = crossing_of(segments.map(), own, other))
      all.push_back({{own.road, other.road, *point}, {own.number, other.number}});
  });
  std::ranges::sort(
      all, {}, [](const Found& f) { return std::tuple(f.crossing.first, f.crossing.second, f.numbers); });
  std::vector<Crossing> crossings;
  for (const auto& [crossing, numbers] : all) {
    if (crossings.empty() || crossings.back().first != crossing.first ||
        crossings.back().second != crossing.second)
      crossings.push_back(crossing);
  }
  return crossings;
}

std::optional<Crossing> crossing_with(const RoadMap& map, std::span<const RoadId> roads, std::uint32_t part) {
  std::optional<Crossing> found;
  for (const RoadId road : roads) {
    map.for_each_segment(road, [&](geo::Point a, geo::Point b) {
      if (!found) found = crossing_with(map, {road, 0, a, b}, part);
    });
    if (found) break;
  }
  return found;
}

}  // namespace roadstar
