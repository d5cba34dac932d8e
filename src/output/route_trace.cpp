#include "output/trace_output.hpp"

namespace roadstar::output {
namespace {

std::string straight_line_formula(const Route& route) {
  if (route.heuristic != HeuristicKind::great_circle) return "";
  const RoadMap& map = *route.map;
  const Metric& metric = *route.metric;
  const Calibration& terms = map.calibration(metric);
  const bool on_earth = map.surface() == geo::Surface::earth;
  const double per_distance = (on_earth ? 1000 : 1) / map.positions().step / metric.ticks_per_unit();
  const std::string_view where =
      on_earth ? "where d is the great circle to the goal in km" : "where d is the straight line to the goal";
  if (!search::needs_lower_bound(route.algorithm))
    return fmt::format("h = {:.6g} d, {}", terms.plain * per_distance, where);
  return fmt::format("h = max(safe d, scale d - slack) with safe {:.6g}, scale {:.6g} and slack {:.6g}, {}",
                     terms.safe * per_distance, std::max(terms.scale, terms.safe) * per_distance,
                     terms.slack / metric.ticks_per_unit(), where);
}

}  // namespace

NamedTrace named_trace(const Route& route) {
  const auto naming = [&route](bool by_id) {
    return [&route, by_id](std::uint64_t state) {
      const RoadMap& map = *route.map;
      const StateId own = map.graph().state_count();
      // The two states past the graph's own are the ends in mid-road.
      if (state >= own) return state == own ? route.from.name : route.to.name;
      const NodeId node = map.node_of(static_cast<StateId>(state));
      return std::string(by_id ? map.id(node) : map.label(node));
    };
  };
  return {*route.trace, naming(true), naming(false), [&route](Cost cost) { return route.metric->text(cost); },
          straight_line_formula(route)};
}

}  // namespace roadstar::output
