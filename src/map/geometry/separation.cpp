
#include "base/error.hpp"
#include "geo/point_text.hpp"
#include "map/geometry/gaps.hpp"
#include "map/geometry/sketch.hpp"

namespace roadstar {
namespace {

// Wider than this, the parts are islands and not a fault of the drawing.
constexpr double kWidestJoin = 2000;

// As much of a part as comes near the other one.
struct Border {
  NodeId node;  // the whole of a part without roads
  std::vector<RoadId> roads;

  [[nodiscard]] geo::Box box(const RoadMap& map) const {
    geo::Box all;
    all.include(map.point(node));
    for (const RoadId road : roads) all.cover(map.box_of(road));
    return all;
  }

  void gather_near(const RoadMap& map, const Border& other, double margin) {
    const geo::Box near = geo::widened(map.surface(), other.box(map), margin);
    if (near.empty()) return;
    sketch_roads(map, near, {0, 0}, [&](RoadId road, std::span<const geo::Point> /*line*/) {
      if (map.component_of(road) == map.components()[node]) roads.push_back(road);
    });
    std::ranges::sort(roads);
  }

  [[nodiscard]] std::vector<NodeId> nodes(const RoadMap& map) const {
    std::vector<NodeId> all{node};
    for (const RoadId road : roads) all.insert(all.end(), {map.road(road).from, map.road(road).to});
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
  }

  // In the whole map's tree, each node would have to look past all the roads of its own part.
  [[nodiscard]] geo::BoxTree tree(const RoadMap& map) const {
    std::vector<geo::Box> boxes(roads.size());
    std::ranges::transform(roads, boxes.begin(), [&](RoadId road) { return map.box_of(road); });
    const geo::BoxTree listed = geo::BoxTree::of(boxes);
    std::vector<std::uint32_t> items(listed.items.size());
    std::ranges::transform(listed.items, items.begin(),
                           [&](std::uint32_t item) { return index(roads[item]); });
    return {std::move(items), listed.bounds};
  }
};

std::optional<Gap> narrowest_gap(const RoadMap& map, const Border& first, const Border& second,
                                 double widest) {
  std::optional<Gap> narrowest;
  for (const auto& [own, other] : {std::pair(&first, &second), std::pair(&second, &first)}) {
    const geo::BoxTree roads = other->tree(map);
    for (const NodeId node : own->nodes(map)) {
      const auto gap = nearest_gap(map, roads, node, widest);
      if (!gap || (narrowest && gap->width >= widest)) continue;
      narrowest = gap;
      widest = gap->width;
    }
  }
  return narrowest;
}

}  // namespace

std::string describe_separation(const RoadMap& map, NodeId a, NodeId b) {
  if (!map.has_points()) return "";
  const bool on_earth = map.surface() == geo::Surface::earth;
  const double widest = on_earth ? kWidestJoin : map.diagonal() / 10;
  const auto size = [&](NodeId node) {
    return std::ranges::count(map.components().numbers, map.components()[node]);
  };
  if (size(a) > size(b)) std::swap(a, b);
  Border small{a};
  Border large{b};
  std::ranges::copy_if(map.roads(), std::back_inserter(small.roads),
                       [&](RoadId road) { return map.component_of(road) == map.components()[a]; });
  large.gather_near(map, small, widest);
  if (large.roads.empty()) small.roads.clear();

  std::string text;
  if (const auto crossing = crossing_with(map, small.roads, map.components()[b])) {
    text = fmt::format("they cross without a junction at {} (a bridge, or a point that both lines lack)",
                       geo::rounded_text_of(map.surface(), crossing->point));
  }
  if (const auto narrowest = narrowest_gap(map, small, large, widest)) {
    text += fmt::format(
        "{}the narrowest gap is {:.3g}{} wide, at {}, and " OPTION("join={:g}") " would close it",
        text.empty() ? "" : "; ", narrowest->width, on_earth ? " m" : "",
        geo::rounded_text_of(map.surface(), map.point(narrowest->node)), join_for(narrowest->width));
  }
  return text;
}

}  // namespace roadstar
