#include "map/geometry/cut_roads.hpp"

#include <numeric>

#include "geo/distance.hpp"

namespace roadstar {
namespace {

double length_between(const Network& network, NodeId from, std::span<const geo::Point> shape, NodeId to) {
  geo::Point last = network.points[index(from)];
  const geo::Point end = network.points[index(to)];
  if (!last.known() || !end.known()) return std::numeric_limits<double>::quiet_NaN();
  double total = 0;
  const auto step_to = [&](geo::Point next) {
    if (last.known() && next.known()) total += geo::distance(network.info.surface, last, next);
    last = next;
  };
  for (const geo::Point point : shape) step_to(point);
  step_to(end);
  return total;
}

// Where each piece comes from, and the share of that road's length that lies behind its end.
struct Pieces {
  std::vector<std::uint32_t> roads;
  std::vector<double> reached;

  void add_road(std::uint32_t road, std::span<const double> lengths) {
    const double total = std::accumulate(lengths.begin(), lengths.end(), 0.0);
    double behind = 0;
    for (const double length : lengths) {
      behind += length;
      roads.push_back(road);
      reached.push_back(total > 0 ? behind / total : 1);
    }
    if (!lengths.empty()) reached.back() = 1;
  }
};

// Shares of a written cost have seven digits, and add up to it exactly.
std::vector<double> shared_out(const std::vector<double>& costs, const Pieces& pieces, bool measured) {
  std::vector<double> shares;
  if (costs.empty()) return shares;
  shares.reserve(pieces.roads.size());
  for (std::size_t i = 0; i < pieces.roads.size(); ++i) {
    const double cost = costs[pieces.roads[i]];
    const double from = i > 0 && pieces.roads[i - 1] == pieces.roads[i] ? pieces.reached[i - 1] : 0;
    const double to = pieces.reached[i];
    if (measured || cost < 1e-9 || (from == 0 && to == 1)) {
      shares.push_back(cost * (to - from));
      continue;
    }
    const double scale = std::pow(10, std::max(6 - std::floor(std::log10(cost)), 0.0));
    const double whole =
        std::abs(cost * scale - std::round(cost * scale)) < 1e-6 ? std::round(cost * scale) : cost * scale;
    const auto steps = [&](double share) { return share == 1 ? whole : std::floor(whole * share); };
    shares.push_back((steps(to) - steps(from)) / scale);
  }
  return shares;
}

StringsBuilder repeated(const StringsBuilder& texts, const Pieces& pieces) {
  StringsBuilder copies;
  for (std::size_t i = 0; !texts.empty() && i < pieces.roads.size(); ++i)
    copies.set(i, texts[pieces.roads[i]]);
  return copies;
}

// Rewrites the roads and their shapes. The shapes only lose points, so they stay where they are.
Pieces cut_shapes(Network& network, std::span<const Cut> cuts) {
  Pieces pieces;
  std::vector<Road> roads;
  std::vector<std::uint32_t> ends;
  const std::size_t most = network.roads.size() + cuts.size();
  roads.reserve(most);
  ends.reserve(most);
  pieces.roads.reserve(most);
  pieces.reached.reserve(most);
  std::uint32_t written = 0;
  std::vector<double> lengths;
  for (std::uint32_t number = 0; number < network.roads.size(); ++number) {
    Road piece = network.roads[number];
    const auto shape = network.shapes[RoadId{number}];
    const auto is_cut = [&] { return !cuts.empty() && cuts[0].road == RoadId{number}; };
    const bool whole = !is_cut();
    std::size_t begin = 0;
    const auto add_piece = [&](std::size_t end, NodeId to) {
      const auto inner = shape.subspan(begin, end - begin);
      piece.to = to;
      if (inner.empty() || inner[0].known()) {
        lengths.push_back(whole ? 1 : length_between(network, piece.from, inner, to));
        for (const geo::Point point : inner) network.shapes.points[written++] = point;
        ends.push_back(written);
        roads.push_back(piece);
      }
      piece.from = to;
      begin = end + 1;
    };
    lengths.clear();
    for (; is_cut(); cuts = cuts.subspan(1)) add_piece(cuts[0].point, cuts[0].node);
    add_piece(shape.size(), network.roads[number].to);
    pieces.add_road(number, lengths);
  }
  network.roads = std::move(roads);
  network.shapes.ends = std::move(ends);
  network.shapes.points.resize(written);
  if (2 * written < network.shapes.points.capacity()) network.shapes.points.shrink_to_fit();
  return pieces;
}

}  // namespace

double length_of(const Network& network, RoadId road) {
  const Road& ends = network.roads[index(road)];
  return length_between(network, ends.from, network.shapes[road], ends.to);
}

void cut_roads(Network& network, std::span<const Cut> cuts) {
  if (cuts.empty()) return;
  const Pieces pieces = cut_shapes(network, cuts);
  for (CostColumn& column : network.costs) {
    column.forward = shared_out(column.forward, pieces, column.measured);
    column.backward = shared_out(column.backward, pieces, column.measured);
  }
  for (auto* texts : {&network.road_ids, &network.road_names, &network.road_refs})
    *texts = repeated(*texts, pieces);
}

}  // namespace roadstar
