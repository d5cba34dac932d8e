#include "map/crossings.hpp"

#include <array>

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

// Adds the first crossing of this road with each road that `wanted` accepts.
template <class Wanted>
void add_crossings(const RoadMap& map, RoadId road, const Wanted& wanted, std::vector<Crossing>& crossings) {
  const auto at_end = [&](RoadId id, geo::Point point) {
    const auto near = [&](NodeId node) {
      return std::abs(geo::eastward(map.surface(), map.point(node).x, point.x)) +
                 std::abs(map.point(node).y - point.y) <
             1e-9;
    };
    return near(map.road(id).from) || near(map.road(id).to);
  };
  const auto ends = [&](RoadId id) { return std::minmax({map.road(id).from, map.road(id).to}); };
  const auto known = static_cast<std::ptrdiff_t>(crossings.size());
  const auto add_with = [&](std::span<const geo::Point> piece, const geo::Box& box, RoadId other) {
    map.for_each_segment(other, [&](geo::Point c, geo::Point d) {
      if (std::min(c.y, d.y) > box.high.y || std::max(c.y, d.y) < box.low.y) return;
      for (std::size_t i = 1; i < piece.size(); ++i) {
        const auto point = crossing_of(map.surface(), piece[i - 1], piece[i], c, d);
        if (!point || at_end(road, *point) || at_end(other, *point)) continue;
        if (std::ranges::find(crossings.begin() + known, crossings.end(), other, &Crossing::second) ==
            crossings.end())
          crossings.push_back({road, other, *point});
      }
    });
  };
  const auto line = map.line(Passage::of(road, false));
  if (!line.front().known() || !line.back().known()) return;
  // A few segments share one look into the tree.
  constexpr std::size_t kPiece = 6;
  for (std::size_t first = 0; first + 1 < line.size(); first += kPiece) {
    const auto piece = std::span(line).subspan(first, std::min(kPiece + 1, line.size() - first));
    geo::Box box;
    for (const geo::Point point : piece) box.include(geo::beside(map.surface(), piece.front(), point));
    const auto visit = [&](std::span<const std::uint32_t> others, const geo::Box* /*as_speck*/) {
      for (const std::uint32_t other : others) {
        if (wanted(RoadId{other}) && ends(RoadId{other}) != ends(road)) add_with(piece, box, RoadId{other});
      }
    };
    map.road_tree().overlapping(box, {0, 0}, std::cref(visit));
  }
}

}  // namespace

std::vector<Crossing> find_crossings(const RoadMap& map) {
  std::vector<Crossing> crossings;
  for (const RoadId id : map.roads()) {
    add_crossings(map, id, [&](RoadId other) { return index(other) > index(id); }, crossings);
  }
  return crossings;
}

std::optional<Crossing> crossing_with(const RoadMap& map, std::span<const RoadId> roads, std::uint32_t part) {
  std::vector<Crossing> crossings;
  for (const RoadId road : roads) {
    add_crossings(map, road, [&](RoadId other) { return map.part_of(other) == part; }, crossings);
    if (!crossings.empty()) return crossings.front();
  }
  return std::nullopt;
}

}  // namespace roadstar
