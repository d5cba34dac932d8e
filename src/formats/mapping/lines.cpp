
#include "base/error.hpp"
#include "formats/mapping/stages.hpp"
#include "formats/mapping/vertex_table.hpp"
#include "geo/distance.hpp"

namespace roadstar::formats {
namespace {

using Line = std::span<geo::Point>;

// Replaces each road's line with the part of it that `keep` returns.
template <class Keep>
void trim_lines(Network& network, const Keep& keep) {
  auto& [ends, points] = network.shapes;
  std::uint32_t read = 0;
  std::uint32_t written = 0;
  for (std::size_t road = 0; road < ends.size(); ++road) {
    const Line line(points.data() + read, ends[road] - read);
    if (!line.empty()) {
      for (const geo::Point point : keep(road, line)) points[written++] = point;
    }
    read = std::exchange(ends[road], written);
  }
  points.resize(written);
  if (written == 0) network.shapes = {};
}

bool drawn_backwards(geo::Surface surface, Line line, geo::Point from, geo::Point to) {
  if (line.front() == from || line.back() == to) return false;
  const auto gap = [&](geo::Point a, geo::Point b) { return b.known() ? geo::distance(surface, a, b) : 0; };
  if (!from.known() || !to.known()) return line.front() == to || line.back() == from;
  return gap(line.front(), to) + gap(line.back(), from) < gap(line.front(), from) + gap(line.back(), to);
}

// Loosely, as lines that were drawn by hand do.
bool ends_meet(geo::Surface surface, std::span<const geo::Point> a, std::span<const geo::Point> b) {
  if (a.front() == b.front() || a.front() == b.back() || a.back() == b.front() || a.back() == b.back())
    return true;
  const auto apart = [&](geo::Point p, geo::Point q) { return geo::distance(surface, p, q); };
  const double gap = std::min({apart(a.front(), b.front()), apart(a.front(), b.back()),
                               apart(a.back(), b.front()), apart(a.back(), b.back())});
  return 4 * gap < apart(a.front(), a.back());
}

// Nodes at points of the lines, numbered in the order of the file.
class Junctions {
 public:
  Junctions(const JoinPlan& plan, Draft& draft)
      : draft_(draft),
        points_(draft.network.shapes.points),
        firsts_(points_.size()),
        is_node_(points_.size()) {
    VertexTable table(points_.size(), draft.network.info.surface,
                      [&](std::uint32_t i) { return points_[i]; });
    for (std::uint32_t i = 0; i < points_.size(); ++i) {
      if (!points_[i].known()) continue;
      firsts_[i] = table.add(i);
      if (firsts_[i] != i) is_node_[firsts_[i]] = true;
    }
    if (plan.by_levels) part_levels(plan, draft, firsts_, is_node_);
    for (const NodeId node : draft.listed) {
      const geo::Point point = draft.point(node);
      if (const auto first = point.known() ? table.find(point) : std::nullopt) listed_.emplace(*first, node);
    }
    loosen_nodes(draft);
    for (Place& place : draft.network.places) {
      if (const auto first = table.find(place.point)) places_.emplace_back(&place, *first);
    }
    for (const auto& [first, node] : listed_) is_node_[first] = true;
    for (const auto& [place, first] : places_) is_node_[first] = true;
    draft.network.points.clear();
  }

  // Points must come in increasing order. The end of a line is a node in any case.
  NodeId node_at(std::uint32_t point, bool is_end) {
    const std::uint32_t first = firsts_[point];
    if (first != point) return NodeId{firsts_[first]};
    if (!is_end && !is_node_[point]) return NodeId::none;
    Network& network = draft_.network;
    const auto listed = listed_.find(point);
    network.node_ids.push_back(listed == listed_.end() ? new_id() : draft_.ids[index(listed->second)]);
    network.points.push_back(points_[point]);
    // From here on, a node's first point holds the node.
    firsts_[point] = static_cast<std::uint32_t>(network.points.size() - 1);
    return NodeId{firsts_[point]};
  }

  void settle_places() {
    for (const auto& [place, first] : places_) place->node = NodeId{firsts_[first]};
  }

 private:
  std::string new_id() {
    std::string id = std::to_string(++last_id_);
    while (!listed_.empty() && draft_.ids.find(id)) id = std::to_string(++last_id_);
    return id;
  }

  Draft& draft_;
  const std::vector<geo::Point>& points_;
  std::vector<std::uint32_t> firsts_;  // per point, the first one that equals it
  std::vector<bool> is_node_;
  std::map<std::uint32_t, NodeId> listed_;
  std::vector<std::pair<Place*, std::uint32_t>> places_;
  std::size_t last_id_ = 0;
};

// Whether a layer's "from" and "to" are no node ids, but such things as house numbers or cross streets:
// lines with the same one do not meet.
bool ends_are_remarks(const Draft& draft) {
  constexpr std::size_t kFewLines = 10;
  const Network& network = draft.network;
  if (!draft.facts.is_layer || !draft.options.columns.empty() || !draft.listed.empty()) return false;
  std::vector<std::uint32_t> first_roads(draft.ids.size(), kNone);
  std::size_t repeats = 0;
  std::size_t meetings = 0;
  for (std::uint32_t road = 0; road < network.roads.size(); ++road) {
    const auto line = network.shapes[RoadId{road}];
    if (line.empty()) return false;
    for (const NodeId node : {network.roads[road].from, network.roads[road].to}) {
      std::uint32_t& first = first_roads[index(node)];
      if (first == kNone) first = road;
      if (first == road) continue;
      ++repeats;
      meetings += ends_meet(network.info.surface, line, network.shapes[RoadId{first}]) ? 1 : 0;
    }
  }
  return network.roads.size() > kFewLines && (repeats == 0 || 5 * meetings < 4 * repeats);
}

// For roads that name their ends: gives nodes without a position that of a line's end, and turns round the
// lines that are drawn backwards.
void fit_lines_to_nodes(Draft& draft) {
  Network& network = draft.network;
  if (network.shapes.points.empty()) return;
  network.points.resize(network.node_count());
  trim_lines(network, [&](std::size_t road, Line line) {
    geo::Point& from = network.points[index(network.roads[road].from)];
    geo::Point& to = network.points[index(network.roads[road].to)];
    line = {line.begin(), std::remove_if(line.begin(), line.end(), [](geo::Point p) { return !p.known(); })};
    if (!draft.facts.own_format && drawn_backwards(network.info.surface, line, from, to))
      std::ranges::reverse(line);
    if (!from.known()) from = line.front();
    if (!to.known()) to = line.back();
    if (line.front() == from) line = line.subspan(1);
    return !line.empty() && line.back() == to ? line.first(line.size() - 1) : line;
  });
}

// For roads that are only lines: makes a node of each end, each shared point and each point that has a place.
std::vector<Cut> join_at_points(const JoinPlan& plan, Draft& draft) {
  Network& network = draft.network;
  for (std::uint32_t road = 0; road < network.roads.size(); ++road) {
    if (network.shapes[RoadId{road}].size() > 1) continue;
    fail("{}: this road has no line, and others have nothing else; give every road a line, or both its ends",
         draft.origins.of(road));
  }

  std::vector<Cut> cuts;
  Junctions junctions(plan, draft);
  std::uint32_t point = 0;
  for (std::uint32_t road = 0; road < network.roads.size(); ++road) {
    const auto line = network.shapes[RoadId{road}];
    network.roads[road].from = junctions.node_at(point++, true);
    for (std::uint32_t i = 1; i + 1 < line.size(); ++i, ++point) {
      if (!line[i].known()) continue;
      const NodeId node = junctions.node_at(point, !line[i - 1].known() || !line[i + 1].known());
      if (node != NodeId::none) cuts.push_back({RoadId{road}, i - 1, node});
    }
    network.roads[road].to = junctions.node_at(point++, true);
  }
  junctions.settle_places();
  trim_lines(network, [](std::size_t, Line line) { return line.subspan(1, line.size() - 2); });
  draft.dead_ends.clear();
  network.ids_are_made_up = draft.listed.empty();
  return cuts;
}

}  // namespace

JoinPlan plan_joins(const Draft& draft, bool flat) {
  if (!draft.by_vertices && !ends_are_remarks(draft)) return {.account = draft.end_fields};
  JoinPlan plan{.by_points = true, .account = "lines joined at shared points"};
  if (flat) return plan;
  plan.height_tolerance = height_tolerance(draft.heights);
  plan.by_levels = !draft.levels.empty() || plan.height_tolerance < HUGE_VAL;
  if (plan.by_levels) plan.account += " on one level (else " OPTION("columns=level=") ")";
  return plan;
}

std::vector<Cut> apply(const JoinPlan& plan, Draft& draft) {
  if (plan.by_points) return join_at_points(plan, draft);
  resolve_nodes(draft);
  fit_lines_to_nodes(draft);
  return {};
}

}  // namespace roadstar::formats
