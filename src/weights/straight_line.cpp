#include "weights/straight_line.hpp"

#include "base/quantile.hpp"
#include "base/units.hpp"

namespace roadstar {
namespace {

// Keeps the rounding of doubles from ever lifting an estimate above its bound.
constexpr double kArithmeticMargin = 1 - 1e-10;
// Keeps the rounding of positions from lifting the great circle above the geodesic.
constexpr double kGridMargin = 1 - 1e-5;
// How many steps of the grid rounding can add to a distance.
constexpr double kGridError = 2;

// Calls visit(cost, straight distance, directed road) for each arc whose ends lie apart.
template <class Visit>
void for_each_arc(const Weights& weights, Visit visit) {
  const RoadMap& map = weights.map();
  const geo::Positions& positions = map.positions();
  const Topology& topology = map.topology();
  const ArcCosts& costs = weights.usual_costs();
  const Graph& graph = map.graph();
  for (StateId tail{}; tail < graph.state_count(); ++tail) {
    for (const ArcId arc : graph.arcs(tail)) {
      const double distance =
          positions.distance(positions.vectors[tail], positions.vectors[graph.heads[arc]]);
      if (distance > 0) visit(static_cast<double>(costs[arc]), distance, topology.directed_roads[arc]);
    }
  }
}

// The shortfall of the arcs that are cheaper than scale times their straight line. Without turn rules a
// route takes a road in one direction at most, so of the two only the cheaper counts.
double slack_at(const Weights& weights, double scale) {
  const RoadMap& map = weights.map();
  const Metric& metric = weights.metric();
  double slack = 0;
  for_each_arc(weights, [&](double cost, double distance, DirectedRoad directed_road) {
    if (cost >= scale * distance) return;
    const DirectedRoad other = directed_road.reversed();
    const bool other_counts = !map.topology().has_turn_rules() &&
                              map.road(other.road()).open(other.backward()) &&
                              std::pair(RoadMap::costs(metric).cost(other), other) <
                                  std::pair(RoadMap::costs(metric).cost(directed_road), directed_road);
    if (!other_counts) slack += scale * distance - cost;
  });
  return slack;
}

double typical_trip(const geo::Positions& positions) {
  constexpr std::size_t kSamples = 101;
  const std::size_t count = positions.vectors.size();
  std::vector<double> trips;
  trips.reserve(kSamples);
  for (std::size_t i = 0; i < kSamples; ++i) {
    trips.push_back(positions.distance(positions.vectors[i * count / kSamples],
                                       positions.vectors[(i * 37 + 11) % kSamples * count / kSamples]));
  }
  return median(std::move(trips));
}

// Raising the scale gains the trip's length and loses the length of the roads that undercut it, so
// the best scale is the ratio at which those roads are together as long as a typical trip.
// Returns the lowest ratio and that one.
std::pair<double, double> low_ratios(const Weights& weights) {
  const double trip = typical_trip(weights.map().positions());
  std::vector<std::pair<double, double>> lowest;  // a heap of ratios with their lengths
  double length = 0;
  for_each_arc(weights, [&](double cost, double distance, DirectedRoad /*directed_road*/) {
    if (length > trip && cost >= lowest.front().first * distance) return;
    lowest.emplace_back(cost / distance, distance);
    std::ranges::push_heap(lowest);
    for (length += distance; lowest.size() > 1 && length - lowest.front().second > trip; lowest.pop_back()) {
      length -= lowest.front().second;
      std::ranges::pop_heap(lowest);
    }
  });
  if (lowest.empty()) return {0, 0};
  return {std::ranges::min(lowest).first, lowest.front().first};
}

bool undercuts(const Weights& weights, double scale) {
  bool found = false;
  for_each_arc(weights, [&](double cost, double distance, DirectedRoad /*directed_road*/) {
    found = found || cost + 1 < scale * (distance - kGridError);
  });
  return found;
}

// Derives from the roads themselves how much a straight line is sure to cost, so that A* is optimal in any
// unit. docs/architecture.md has the argument.
Calibration calibrate(const Weights& weights) {
  const RoadMap& map = weights.map();
  const Metric& metric = weights.metric();
  const bool on_earth = map.surface() == geo::Surface::earth;
  const auto unit = unit_named(metric.unit);
  const bool is_length = on_earth && unit && unit->quantity == Quantity::length;
  // The straight line itself: in the map's unit if that is a length, or else in kilometres or the plane's
  // unit.
  const double line = map.positions().step * metric.ticks_per_unit() /
                      (is_length  ? unit->size
                       : on_earth ? 1000
                                  : 1) *
                      (on_earth ? kGridMargin : 1);

  auto [safe, scale] = low_ratios(weights);
  if (is_length && (safe >= line || !undercuts(weights, line))) scale = line;
  scale = std::min(scale, kSteepest);
  safe = std::min(safe, scale);
  const double slack = scale > safe ? slack_at(weights, scale) : 0;
  constexpr double kFlattest = 1e-5;  // below this, greedy search would see only ties
  return {safe * kArithmeticMargin, scale * kArithmeticMargin, slack, std::clamp(line, kFlattest, kSteepest)};
}

}  // namespace

const Calibration& Weights::calibration() const {
  return derived_.calibration.get([&] { return calibrate(*this); });
}

std::string StraightLine::formula(const Weights& weights, Use use) {
  const RoadMap& map = weights.map();
  const Metric& metric = weights.metric();
  const Calibration& terms = weights.calibration();
  const bool on_earth = map.surface() == geo::Surface::earth;
  const double per_distance = (on_earth ? 1000 : 1) / map.positions().step / metric.ticks_per_unit();
  const std::string_view where =
      on_earth ? "where d is the great circle to the goal in km" : "where d is the straight line to the goal";
  if (use == Use::plain) return fmt::format("h = {:.6g} d, {}", terms.plain * per_distance, where);
  return fmt::format("h = max(safe d, scale d - slack) with safe {:.6g}, scale {:.6g} and slack {:.6g}, {}",
                     terms.safe * per_distance, std::max(terms.scale, terms.safe) * per_distance,
                     terms.slack / metric.ticks_per_unit(), where);
}

StraightLine::StraightLine(const Weights& weights, const Location& goal, Use use)
    : positions_(&weights.map().positions()), terms_(weights.calibration()) {
  if (use == Use::plain) terms_ = {.safe = terms_.plain};
  const RoadMap& map = weights.map();
  const auto arrivals = weights.arrivals(goal);
  for (const Anchor& anchor : arrivals) {
    const bool other_end = map.node_of(anchor.state) != map.node_of(arrivals.front().state);
    Aim& aim = aims_[other_end ? 1 : 0];
    aim = {positions_->vectors[anchor.state], use == Use::bound ? std::min(aim.left, anchor.cost) : 0};
    two_aims_ = two_aims_ || other_end;
  }
}

}  // namespace roadstar
