#include "map/gaps.hpp"

#include <set>

namespace roadstar {
namespace {

// Wider than this, the parts are islands and not a fault of the drawing.
constexpr double kWidestJoin = 1000;

// The nearest of the roads that `wanted` accepts, if it is within `widest`.
template <class Wanted>
std::optional<Gap> nearest_gap(const RoadMap& map, NodeId node, double widest, const Wanted& wanted) {
  if (!map.point(node).known()) return std::nullopt;
  const geo::LocalFrame frame(map.surface(), map.point(node));
  std::optional<Gap> best;
  map.road_tree().around(frame, [&](std::uint32_t item) {
    const RoadId road{item};
    if (!wanted(road)) return widest;
    std::uint32_t segment = 0;
    map.for_each_segment(road, [&](geo::Point a, geo::Point b) {
      const auto foot = frame.foot(a, b);
      const double width = std::sqrt(foot.squared_distance);
      if (width < widest || (width == widest && (!best || road < best->road))) {
        widest = width;
        best = {node, road, segment, foot.fraction, geo::between(map.surface(), a, b, foot.fraction), width};
      }
      ++segment;
    });
    return widest;
  });
  return best;
}

// Per node, the other end of its only road; none if it is no dead end.
std::vector<NodeId> dead_end_neighbours(const RoadMap& map) {
  std::vector<NodeId> neighbours(map.node_count(), NodeId::none);
  std::vector<bool> several(map.node_count());
  for (std::uint32_t number = 0; number < map.road_count(); ++number) {
    const Road& road = map.road(RoadId{number});
    for (const auto& [node, other] : {std::pair(road.from, road.to), std::pair(road.to, road.from)}) {
      NodeId& neighbour = neighbours[index(node)];
      if ((neighbour != NodeId::none && neighbour != other) || node == other) several[index(node)] = true;
      neighbour = other;
    }
  }
  for (std::size_t node = 0; node < neighbours.size(); ++node) {
    if (several[node]) neighbours[node] = NodeId::none;
  }
  return neighbours;
}

std::uint32_t part_of(const RoadMap& map, RoadId road) { return map.parts()[map.road(road).from]; }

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

geo::Box box_of(geo::Surface surface, geo::Point a, geo::Point b) {
  geo::Box box;
  box.include(a);
  box.include({a.x + geo::eastward(surface, a.x, b.x), b.y});
  return box;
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
  const auto ends = [&](RoadId id) { return std::minmax(map.road(id).from, map.road(id).to); };
  const auto known = static_cast<std::ptrdiff_t>(crossings.size());
  map.for_each_segment(road, [&](geo::Point a, geo::Point b) {
    if (!a.known() || !b.known()) return;
    map.road_tree().overlapping(box_of(map.surface(), a, b), [&](std::uint32_t item) {
      const RoadId other{item};
      if (!wanted(other) || ends(other) == ends(road)) return;
      map.for_each_segment(other, [&](geo::Point c, geo::Point d) {
        const auto point = crossing_of(map.surface(), a, b, c, d);
        if (!point || at_end(road, *point) || at_end(other, *point)) return;
        if (std::ranges::find(crossings.begin() + known, crossings.end(), other, &Crossing::second) !=
            crossings.end())
          return;
        crossings.push_back({road, other, *point});
      });
    });
  });
}

}  // namespace

std::vector<Gap> find_gaps(const RoadMap& map, double widest) {
  std::vector<Gap> gaps;
  const std::vector<NodeId> neighbours = dead_end_neighbours(map);
  for (std::uint32_t number = 0; number < map.node_count(); ++number) {
    const NodeId node{number};
    const NodeId neighbour = neighbours[number];
    std::set<std::uint32_t> joined{map.parts()[node]};
    const auto apart = [&](RoadId road) { return !joined.contains(part_of(map, road)); };
    const auto not_adjoining = [&](RoadId road) {
      return map.road(road).from != neighbour && map.road(road).to != neighbour;
    };
    std::optional<Gap> gap =
        neighbour != NodeId::none ? nearest_gap(map, node, widest, not_adjoining) : std::nullopt;
    if (!gap && neighbour == NodeId::none && map.parts().count > 1)
      gap = nearest_gap(map, node, widest, apart);
    for (; gap; gap = nearest_gap(map, node, widest, apart)) {
      gaps.push_back(*gap);
      joined.insert(part_of(map, gap->road));
    }
  }
  std::ranges::stable_sort(gaps, {}, &Gap::width);
  // Two ends that face each other are one gap.
  std::set<std::pair<NodeId, NodeId>> facing;
  std::erase_if(gaps, [&](const Gap& gap) {
    const Road& road = map.road(gap.road);
    const NodeId end = gap.point == map.point(road.from) ? road.from
                       : gap.point == map.point(road.to) ? road.to
                                                         : NodeId::none;
    return end != NodeId::none && !facing.insert(std::minmax(gap.node, end)).second;
  });
  return gaps;
}

std::vector<Crossing> find_crossings(const RoadMap& map) {
  std::vector<Crossing> crossings;
  for (std::uint32_t number = 0; number < map.road_count(); ++number) {
    add_crossings(map, RoadId{number}, [&](RoadId other) { return index(other) > number; }, crossings);
  }
  return crossings;
}

std::string describe_gap(const RoadMap& map, NodeId a, NodeId b) {
  std::uint32_t small = map.parts()[a];
  std::uint32_t large = map.parts()[b];
  if (small == large) return "";
  const auto& numbers = map.parts().numbers;
  if (std::ranges::count(numbers, small) > std::ranges::count(numbers, large)) std::swap(small, large);

  const bool on_earth = map.surface() == geo::Surface::earth;
  const geo::Box extent = map.road_tree().extent();
  double widest = on_earth ? kWidestJoin : geo::distance(map.surface(), extent.low, extent.high) / 10;
  std::optional<Gap> narrowest;
  for (const auto& [own, other] : {std::pair(small, large), std::pair(large, small)}) {
    const auto in_other = [&, part = other](RoadId road) { return part_of(map, road) == part; };
    for (std::uint32_t node = 0; node < map.node_count() && !extent.empty(); ++node) {
      const auto gap = numbers[node] == own ? nearest_gap(map, NodeId{node}, widest, in_other) : std::nullopt;
      if (gap && (!narrowest || gap->width < widest)) narrowest = gap;
      if (gap) widest = gap->width;
    }
  }
  std::vector<Crossing> crossings;
  for (std::uint32_t road = 0; road < map.road_count() && crossings.empty(); ++road) {
    if (part_of(map, RoadId{road}) != small) continue;
    add_crossings(map, RoadId{road}, [&](RoadId other) { return part_of(map, other) == large; }, crossings);
  }

  std::string text;
  if (!crossings.empty()) {
    text = fmt::format("they cross without a junction at {} (a bridge, or a point that both lines lack)",
                       place_text(map.surface(), crossings[0].point));
  }
  if (narrowest) {
    text += fmt::format("{}the narrowest gap is {:.3g}{} wide, at {}, and --join {:g} would close it",
                        text.empty() ? "" : "; ", narrowest->width, on_earth ? " m" : "",
                        place_text(map.surface(), map.point(narrowest->node)), join_for(narrowest->width));
  }
  return text;
}

double join_for(double width) {
  const double step = std::pow(10, std::floor(std::log10(std::max(width, 0.01))) - 1);
  return std::max((std::floor(width / step) + 1) * step, 0.01);
}

std::string place_text(geo::Surface surface, geo::Point point) {
  const auto rounded = [](double value) { return std::round(value * 1e7) / 1e7 + 0.0; };
  return surface == geo::Surface::earth ? fmt::format("{},{}", rounded(point.y), rounded(point.x))
                                        : fmt::format("xy:{},{}", rounded(point.x), rounded(point.y));
}

}  // namespace roadstar
