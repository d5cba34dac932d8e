#include "map/road_map.hpp"

#include "base/text.hpp"

namespace roadstar {

RoadMap::RoadMap(Network network) : info_(network.info), estimates_(std::move(network.estimates)) {
  if (std::max(network.node_count(), network.roads.size()) > kMostItems) {
    fail("the map has more than {} nodes or roads; cut it down", kMostItems);
  }
  positioned_ = !network.points.empty() && std::ranges::all_of(network.points, &geo::Point::known);
  // Each column is freed as it is packed, before the graph needs the room.
  for (CostColumn& column : network.costs)
    metrics_.push_back(RoadCosts::of(std::move(column), network.roads));
  places_ = Places(network);
  topology_ = Topology::of(network);
  node_ids_ = std::move(network.node_ids).finish();
  points_ = std::move(network.points);
  roads_ = std::move(network.roads);
  road_ids_ = std::move(network.road_ids).finish();
  road_names_ = std::move(network.road_names).finish();
  road_refs_ = std::move(network.road_refs).finish();
  signposts_ = std::move(network.signposts);
  shapes_ = {std::move(network.shapes.ends), std::move(network.shapes.points)};
}

geo::Point RoadMap::point(PlaceId place) const {
  const NodeId node = places_.node(place);
  return node == NodeId::none ? places_.own_point(place) : point(node);
}

std::optional<NodeId> RoadMap::node_with_id(std::string_view id) const {
  // A scan needs none of the index's memory, and one route looks up just two ids.
  constexpr int kMostScans = 4;
  if (id_index_.peek() == nullptr && (*id_scans_)++ < kMostScans) {
    for (std::uint32_t node = 0; node < node_count() && !id.empty(); ++node) {
      if (node_ids_[node] == id) return NodeId{node};
    }
    return std::nullopt;
  }
  const auto row = id_index().find(node_ids_, id);
  return row ? std::optional(NodeId{*row}) : std::nullopt;
}

std::vector<geo::Point> RoadMap::line(DirectedRoad directed_road) const {
  const auto inner = shape(directed_road.road());
  std::vector<geo::Point> points;
  points.reserve(inner.size() + 2);
  points.push_back(point(road(directed_road.road()).from));
  for (const geo::Point p : inner) points.push_back(p);
  points.push_back(point(road(directed_road.road()).to));
  if (directed_road.backward()) std::ranges::reverse(points);
  return points;
}

const Metric& RoadMap::metric(std::string_view name) const {
  if (name.empty()) return metrics_.front();
  std::string names;
  for (const Metric& metric : metrics_) {
    if (lowercase(metric.name) == lowercase(name)) return metric;
    append_listed(names, printable(metric.name));
  }
  fail("the map has no cost {}; choose from {}", quote(name), names);
}

void Measure::append_text(std::string& out, Cost ticks) const {
  if (size == 1) return metric->append_text(out, ticks);
  constexpr auto kLargest = static_cast<long double>(kUnreachable);
  const long double scaled = static_cast<long double>(ticks) * size;
  if (scaled < kLargest) return metric->append_text(out, std::llrint(scaled));
  out += fmt::format("{}", value(ticks));
}

std::optional<Measure> RoadMap::measure_of(Quantity quantity) const {
  for (const Metric& metric : metrics_) {
    if (const auto unit = unit_named(metric.unit); unit && unit->quantity == quantity)
      return {{&metric, unit->size}};
  }
  return std::nullopt;
}

std::vector<std::pair<std::string_view, Measure>> RoadMap::reported_measures() const {
  if (info_.kind == MapKind::roads) return {};
  const auto [duration, distance] = std::pair(time(), length());
  if (!duration || !distance) return {};
  return {{"duration", *duration}, {"distance", *distance}};
}

const Metric* RoadMap::measuring(Quantity quantity, const Metric& metric) const {
  if (const auto unit = unit_named(metric.unit); unit && unit->quantity == quantity) return &metric;
  const auto measure = measure_of(quantity);
  return measure ? measure->metric : nullptr;
}

const Metric* RoadMap::companion(const Metric& metric) const {
  const auto unit = unit_named(metric.unit);
  if (!unit) return nullptr;
  return measuring(unit->quantity == Quantity::time ? Quantity::length : Quantity::time, metric);
}

Cost RoadMap::cost(const Metric& metric, const Stretch& stretch, Cost delay) const {
  const Cost full = costs(metric).cost(stretch.directed_road) + delay;
  // Rounding the two offsets, and not their difference, makes the parts of a road add up to the whole.
  const auto offset = [&](double fraction) -> Cost {
    return fraction <= 0   ? 0
           : fraction >= 1 ? full
                           : std::min<Cost>(full, std::llrint(fraction * static_cast<double>(full)));
  };
  return offset(stretch.to) - offset(stretch.from) + turn_cost(metric, stretch.arc);
}

const geo::Positions& RoadMap::positions() const {
  return positions_.get([&] {
    std::vector<std::uint32_t> order(topology_.state_nodes.size());
    std::ranges::transform(topology_.state_nodes, order.begin(), index<NodeId>);
    return geo::Positions::of(surface(), points_, order);
  });
}

geo::Box RoadMap::box_of(RoadId id) const {
  geo::Box box;
  geo::Point at = point(road(id).from);
  if (!at.known() || !point(road(id).to).known()) return box;
  box.include(at);
  for_each_segment(id,
                   [&](geo::Point /*a*/, geo::Point b) { box.include(at = geo::beside(surface(), at, b)); });
  return box;
}

const geo::BoxTree& RoadMap::road_tree() const {
  return road_tree_.get([&] {
    std::vector<geo::Box> boxes(road_count());
    for (const RoadId id : roads()) {
      if (road(id).has(Road::kTwoWay)) boxes[index(id)] = box_of(id);
    }
    return geo::BoxTree::of(boxes);
  });
}

double RoadMap::diagonal() const {
  return diagonal_.get([&] {
    const geo::Box box = road_tree().extent();
    const double limit = surface() == geo::Surface::earth ? 90 : geo::Box::kFar;
    return box.empty() ? 0
                       : geo::distance(surface(), {box.low.x, std::max(box.low.y, -limit)},
                                       {box.high.x, std::min(box.high.y, limit)});
  });
}

const StringIndex& RoadMap::id_index() const {
  return id_index_.get([&] { return StringIndex::of(node_ids_); });
}

const Components& RoadMap::components() const {
  return components_.get([&] { return Components::of(*this); });
}

const ComponentLengths& RoadMap::component_lengths() const {
  return component_lengths_.get([&] { return ComponentLengths::of(*this); });
}

std::uint32_t RoadMap::main_component() const {
  return main_component_.get([&] {
    const auto all = roads();
    const auto best = std::ranges::find(all, component_lengths().greatest,
                                        [&](RoadId id) { return component_lengths()[id]; });
    return best == all.end() ? 0 : component_of(*best);
  });
}

const ReverseGraph& RoadMap::reverse_graph() const {
  return reverse_graph_.get([&] { return ReverseGraph::of(graph()); });
}

void RoadMap::prepare() const {
  places_.prepare();
  (void)id_index();
  (void)components();
  if (!road_tree().items.empty()) (void)component_lengths();
  if (positioned_) (void)positions();
}

void append_points(const RoadMap& map, const Stretch& stretch, std::vector<geo::Point>& line) {
  const auto append = [&](geo::Point point) {
    if (point.known() && (line.empty() || line.back() != point)) line.push_back(point);
  };
  if (stretch.from > 0 || stretch.to < 1) {
    std::ranges::for_each(geo::cut(map.surface(), map.line(stretch.directed_road), stretch.from, stretch.to),
                          append);
    return;
  }
  const auto inner = map.shape(stretch.directed_road.road());
  append(map.point(map.tail(stretch.directed_road)));
  if (stretch.directed_road.backward()) {
    std::for_each(inner.rbegin(), inner.rend(), append);
  } else {
    std::ranges::for_each(inner, append);
  }
  append(map.point(map.head(stretch.directed_road)));
}

}  // namespace roadstar
