#include "map/geometry/segment_tree.hpp"

#include <array>

#include "geo/hilbert.hpp"

namespace roadstar {
namespace {

using Bundle = SegmentTree::Bundle;

constexpr std::size_t kLeafSegments = 8;

geo::Box box_of(const Bundle& bundle) {
  geo::Box box = bundle.starts;
  box.cover(bundle.ends);
  return box;
}

geo::Point direction_of(const Bundle& bundle) {
  return {bundle.ends.centre().x - bundle.starts.centre().x,
          bundle.ends.centre().y - bundle.starts.centre().y};
}

// With a margin, so that rounding loses no two segments that just touch.
Bundle bundle_of(geo::Point a, geo::Point b, SegmentTree::Shared shared = {}) {
  const double margin =
      1e-9 * (std::abs(b.x - a.x) + std::abs(b.y - a.y)) + 1e-14 * (std::abs(a.x) + std::abs(a.y));
  const auto around = [&](geo::Point p) {
    return geo::Box{{p.x - margin, p.y - margin}, {p.x + margin, p.y + margin}};
  };
  return {around(a), around(b), shared};
}

void absorb(Bundle& bundle, Bundle other) {
  const geo::Point u = direction_of(bundle);
  const geo::Point v = direction_of(other);
  if (u.x * v.x + u.y * v.y < 0) std::swap(other.starts, other.ends);
  bundle.starts.cover(other.starts);
  bundle.ends.cover(other.ends);
  if (bundle.shared.hub != other.shared.hub) bundle.shared.hub = NodeId::none;
  if (bundle.shared.part != other.shared.part) bundle.shared.part = kNone;
}

// The least and the most that the bundle lies to the left of a line through the origin, times the length of
// `along`.
std::pair<double, double> offsets(const Bundle& bundle, geo::Point along) {
  double least = geo::Box::kFar;
  double most = -geo::Box::kFar;
  for (const geo::Box& box : {bundle.starts, bundle.ends}) {
    const double south = along.x * box.low.y, north = along.x * box.high.y;
    const double west = along.y * box.low.x, east = along.y * box.high.x;
    least = std::min(least, std::min(south, north) - std::max(west, east));
    most = std::max(most, std::max(south, north) - std::min(west, east));
  }
  return {least, most};
}

bool may_cross(const Bundle& a, const Bundle& b) {
  const auto side_by_side = [&](geo::Point along) {
    const auto [a_least, a_most] = offsets(a, along);
    const auto [b_least, b_most] = offsets(b, along);
    return a_most < b_least || b_most < a_least;
  };
  return (a.shared.hub == NodeId::none || a.shared.hub != b.shared.hub) && box_of(a).overlaps(box_of(b)) &&
         !side_by_side(direction_of(a)) && !side_by_side(direction_of(b));
}

// No more than the squared distance of any of its segments from the frame's origin.
double remoteness(const Bundle& bundle, geo::Surface surface, const geo::LocalFrame& frame) {
  const geo::Box box = box_of(bundle);
  const double of_box = frame.squared_distance(box);
  // The frame tears on the far side of the earth.
  const bool torn = surface == geo::Surface::earth &&
                    (box.high.x - box.low.x >= 180 || frame.flatten(box.low).x > frame.flatten(box.high).x);
  if (of_box > 0 || torn) return of_box;
  const auto flatten = [&](const geo::Box& b) {
    return geo::Box{frame.flatten(b.low), frame.flatten(b.high)};
  };
  const Bundle flat{flatten(bundle.starts), flatten(bundle.ends)};
  const geo::Point along = direction_of(flat);
  const auto [least, most] = offsets(flat, along);
  const double aside = std::max(least, -most);
  return aside > 0 ? aside * aside / (along.x * along.x + along.y * along.y) : 0;
}

}  // namespace

SegmentTree::SegmentTree(const RoadMap& map) : map_(&map) {
  std::vector<Item> items;
  std::vector<std::uint32_t> degrees(map.node_count());
  for (const RoadId id : map.roads()) {
    const Road& road = map.road(id);
    if (!road.has(Road::kTwoWay) || !map.point(road.from).known() || !map.point(road.to).known()) continue;
    ++degrees[index(road.from)];
    ++degrees[index(road.to)];
    std::uint32_t number = 0;
    map.for_each_segment(id, [&](geo::Point a, geo::Point b) {
      items.push_back({id, number, 0});
      if (geo::beside(map.surface(), a, b) != b) items.push_back({id, number, 1});
      ++number;
    });
  }
  if (items.empty()) return;
  const auto middle = [&](std::size_t i) {
    const auto [a, b] = unbroken(items[i]);
    return geo::between(geo::Surface::plane, a, b, 0.5);
  };
  items_.reserve(items.size());
  for (const std::uint32_t i : geo::hilbert_order(items.size(), middle)) items_.push_back(items[i]);

  const auto busier_end = [&](Item item) {
    const Road& road = map.road(item.road);
    const bool first = item.number == 0;
    const bool last = item.number == map.shape(item.road).size();
    if (first && (!last || degrees[index(road.from)] >= degrees[index(road.to)])) return road.from;
    return last ? road.to : NodeId::none;
  };
  const auto add_level = [&](std::size_t count, std::size_t together, const auto& below) {
    std::vector<Bundle> level;
    level.reserve((count + together - 1) / together);
    for (std::size_t i = 0; i < count; ++i)
      i % together == 0 ? level.push_back(below(i)) : absorb(level.back(), below(i));
    levels_.push_back(std::move(level));
  };
  add_level(items_.size(), kLeafSegments, [&](std::size_t i) {
    const auto [a, b] = unbroken(items_[i]);
    return bundle_of(a, b, {busier_end(items_[i]), map.component_of(items_[i].road)});
  });
  while (levels_.back().size() > 1)
    add_level(levels_.back().size(), 2, [&](std::size_t i) { return levels_.back()[i]; });
}

RoadSegment SegmentTree::segment(Item item) const {
  const Road& road = map_->road(item.road);
  const auto shape = map_->shape(item.road);
  const std::uint32_t number = item.number;
  return {item.road, number, number == 0 ? map_->point(road.from) : shape[number - 1],
          number == shape.size() ? map_->point(road.to) : shape[number]};
}

std::pair<geo::Point, geo::Point> SegmentTree::unbroken(Item item) const {
  RoadSegment piece = segment(item);
  if (item.wrapped != 0) std::swap(piece.from, piece.to);
  return {piece.from, geo::beside(map_->surface(), piece.from, piece.to)};
}

std::span<const SegmentTree::Item> SegmentTree::leaf(std::size_t entry) const {
  const auto rest = std::span(items_).subspan(entry * kLeafSegments);
  return rest.first(std::min(kLeafSegments, rest.size()));
}

struct SegmentTree::Search {
  geo::LocalFrame frame;
  double radius;
  const Skip& skip;
  const NearVisitor& visit;
};

void SegmentTree::around(geo::Point point, double radius, const Skip& skip, const NearVisitor& visit) const {
  Search job{{map_->surface(), point}, radius, skip, visit};
  if (!levels_.empty()) search(job, levels_.size() - 1, 0);
}

void SegmentTree::search(Search& job, std::size_t level, std::size_t entry) const {
  if (level == 0) {
    for (const Item item : leaf(entry)) job.radius = job.visit(segment(item));
    return;
  }
  const std::vector<Bundle>& below = levels_[level - 1];
  std::array<std::pair<double, std::size_t>, 2> children;
  std::size_t count = 0;
  for (std::size_t child = 2 * entry; child < std::min(2 * entry + 2, below.size()); ++child) {
    if (!job.skip(below[child].shared))
      children[count++] = {remoteness(below[child], map_->surface(), job.frame), child};
  }
  if (count == 2 && children[1] < children[0]) std::swap(children[0], children[1]);
  for (const auto& [remote, child] : std::span(children).first(count)) {
    if (remote <= job.radius * job.radius) search(job, level - 1, child);
  }
}

void SegmentTree::pairs(const PairVisitor& visit) const {
  if (!levels_.empty()) pair_up(visit, levels_.size() - 1, 0, 0);
}

void SegmentTree::pair_up(const PairVisitor& visit, std::size_t level, std::size_t first,
                          std::size_t second) const {
  if (!may_cross(levels_[level][first], levels_[level][second])) return;
  if (level == 0) return pair_leaves(visit, first, second);
  const std::size_t size = levels_[level - 1].size();
  for (std::size_t a = 2 * first; a < std::min(2 * first + 2, size); ++a) {
    for (std::size_t b = std::max(a, 2 * second); b < std::min(2 * second + 2, size); ++b)
      pair_up(visit, level - 1, a, b);
  }
}

void SegmentTree::pair_leaves(const PairVisitor& visit, std::size_t first, std::size_t second) const {
  const auto boxes_in = [&](std::span<const Item> items) {
    std::array<geo::Box, kLeafSegments> boxes;
    std::ranges::transform(items, boxes.begin(), [&](Item item) {
      const auto [a, b] = unbroken(item);
      return box_of(bundle_of(a, b));
    });
    return boxes;
  };
  const auto own = leaf(first), others = leaf(second);
  const auto own_boxes = boxes_in(own), other_boxes = boxes_in(others);
  for (std::size_t i = 0; i < own.size(); ++i) {
    for (std::size_t j = first == second ? i + 1 : 0; j < others.size(); ++j) {
      if (own_boxes[i].overlaps(other_boxes[j]) && own[i].road != others[j].road)
        visit(segment(own[i]), segment(others[j]));
    }
  }
}

}  // namespace roadstar
