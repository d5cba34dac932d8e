#include <map>

#include "base/error.hpp"
#include "base/quantile.hpp"
#include "base/text.hpp"
#include "planner/places/locate.hpp"
#include "planner/queries/queries.hpp"

namespace roadstar {
namespace {

std::pair<std::string_view, std::string_view> number_and_unit(std::string_view text) {
  const std::size_t end = text.find_last_of("0123456789.") + 1;
  return {text.substr(0, end), trim(text.substr(end))};
}

Cost parse_limit(const Metric& metric, std::string_view text) {
  const auto [number, unit_text] = number_and_unit(text);
  double value = parse_number(number).value_or(-1);
  if (!(value >= 0))
    fail("the cost {} is not a number of at least 0; write it like 300, 30min or 50km", quote(text));
  if (!unit_text.empty() && lowercase(unit_text) != lowercase(metric.unit)) {
    const auto given = unit_named(unit_text);
    const auto own = unit_named(metric.unit);
    if (!given || !own || given->quantity != own->quantity) {
      fail("{} does not convert to the cost {}, {}; give a bare number, or pick another " OPTION("cost"),
           quote(text), quote(metric.name),
           metric.unit.empty() ? "whose unit is unknown" : "which is in " + printable(metric.unit));
    }
    value = value * given->size / own->size;
  }
  // Down to a whole tick, but not for the noise of floating point.
  const Cost nearest = std::min(metric.ticks(value), kUnreachable - 1);
  return metric.value(nearest) > value * (1 + 1e-14) ? nearest - 1 : nearest;
}

class Survey {
 public:
  Survey(const Weights& weights, const Location& origin, bool outward, Dijkstra settled)
      : weights_(weights),
        map_(weights.map()),
        origin_(origin),
        outward_(outward),
        dijkstra_(std::move(settled)),
        tree_(dijkstra_.tree()) {}

  [[nodiscard]] std::vector<std::pair<Cost, NodeId>> nodes() const {
    std::vector<std::pair<Cost, NodeId>> all;
    for (const auto& [state, parent, cost] : tree_) {
      const NodeId node = map_.node_of(state);
      if (best_state(node) == state) all.emplace_back(cost, node);
    }
    std::ranges::sort(all);
    return all;
  }

  [[nodiscard]] std::unordered_map<NodeId, Cost> sums_of(const Metric& companion) const {
    Zeroed<Cost> sums;
    dijkstra_.sum_companion(weights_, companion, origin_,
                            outward_ ? Dijkstra::Direction::outward : Dijkstra::Direction::inward, sums);
    std::unordered_map<NodeId, Cost> by_node;
    for (const auto& [state, parent, cost] : tree_)
      by_node[map_.node_of(state)] = sums[best_state(map_.node_of(state))];
    return by_node;
  }

  [[nodiscard]] Cost cost(const Location& place) const {
    const auto direct =
        outward_ ? weights_.along_one_road(origin_, place) : weights_.along_one_road(place, origin_);
    Cost best = direct ? weights_.cost(*direct) : kUnreachable;
    for (const Anchor& anchor : outward_ ? weights_.arrivals(place) : weights_.departures(place)) {
      best = std::min(best, dijkstra_.cost(anchor.state) + anchor.cost);
    }
    return best;
  }

  [[nodiscard]] std::vector<Stretch> roads(Cost limit) const {
    std::vector<Stretch> parts;
    for (const Anchor& anchor : outward_ ? weights_.departures(origin_) : weights_.arrivals(origin_)) {
      if (anchor.stretch) add(parts, *anchor.stretch, limit);
    }
    const Graph& graph = outward_ ? map_.graph() : map_.reverse_graph().graph;
    for (const auto& [state, parent, cost] : tree_) {
      for (ArcId edge = graph.first_arc[state]; cost <= limit && edge < graph.first_arc[state + 1]; ++edge) {
        const ArcId arc = outward_ ? edge : map_.reverse_graph().original_arcs[edge];
        // A trip from mid-road has no history, and makes no turn onto its road.
        const bool usable = outward_ || best_state(map_.node_of(graph.heads[edge])) == graph.heads[edge];
        if (!usable || weights_.cost(arc) >= kUnreachable) continue;
        add(parts, weights_.whole(arc), limit - cost - map_.turn_cost(weights_.metric(), arc));
      }
    }
    return merged(std::move(parts));
  }

 private:
  // Outward, the node's cheapest state; inward, the one that trips start in.
  [[nodiscard]] StateId best_state(NodeId node) const {
    auto [best, end] = map_.topology().states_of(node);
    for (StateId state{best + 1}; outward_ && state < end; ++state) {
      if (dijkstra_.cost(state) < dijkstra_.cost(best)) best = state;
    }
    return best;
  }

  // Adds as much of the stretch as `left` pays for, from the end that faces the origin.
  void add(std::vector<Stretch>& parts, Stretch stretch, Cost left) const {
    const Cost full = weights_.cost(Stretch{stretch.directed_road, kNoArc, stretch.from, stretch.to});
    if (left < full) {
      if (left <= 0) return;
      const double length =
          (stretch.to - stretch.from) * static_cast<double>(left) / static_cast<double>(full);
      (outward_ ? stretch.to : stretch.from) = outward_ ? stretch.from + length : stretch.to - length;
    }
    const DirectedRoad forward = DirectedRoad::of(stretch.directed_road.road(), false);
    parts.push_back(stretch.directed_road.backward()
                        ? Stretch{forward, kNoArc, 1 - stretch.to, 1 - stretch.from}
                        : Stretch{forward, kNoArc, stretch.from, stretch.to});
  }

  static std::vector<Stretch> merged(std::vector<Stretch> parts) {
    std::ranges::sort(parts, {},
                      [](const Stretch& part) { return std::pair(part.directed_road.code, part.from); });
    std::size_t kept = 0;
    for (const Stretch& part : parts) {
      if (kept > 0 && parts[kept - 1].directed_road == part.directed_road &&
          parts[kept - 1].to >= part.from - 1e-12) {
        parts[kept - 1].to = std::max(parts[kept - 1].to, part.to);
      } else {
        parts[kept++] = part;
      }
    }
    parts.resize(kept);
    return parts;
  }

  const Weights& weights_;
  const RoadMap& map_;
  const Location& origin_;
  bool outward_;
  Dijkstra dijkstra_;
  std::vector<Dijkstra::Branch> tree_;
};

double median_length(const RoadMap& map, std::span<const Stretch> roads) {
  std::vector<double> lengths;
  for (std::size_t i = 0; i < roads.size(); i += roads.size() / 500 + 1) {
    const double length = geo::length(map.surface(), map.line(roads[i].directed_road));
    if (length > 0) lengths.push_back(length);
  }
  return median(std::move(lengths));
}

// Around all points that could snap onto the roads that were reached.
geo::Box surroundings(const Atlas& atlas, const Reach& reach) {
  geo::Box box;
  box.include(reach.origin.point);
  for (const auto& [cost, node] : reach.nodes) box.include(atlas.map().point(node));
  for (const Stretch& part : reach.bands.back().roads)
    box.cover(atlas.map().box_of(part.directed_road.road()));
  return geo::widened(atlas.map().surface(), box, atlas.snap_radius());
}

std::vector<std::pair<Cost, PlaceId>> towns_within(const Atlas& atlas, const Reach& reach,
                                                   const Survey& survey) {
  const RoadMap& map = atlas.map();
  const Places& places = map.places();
  std::vector<std::pair<Cost, PlaceId>> towns;
  for (const auto& [cost, node] : reach.nodes) {
    if (places.at(node) != PlaceId::none) towns.emplace_back(cost, places.at(node));
  }
  std::optional<geo::Box> near;
  const auto is_far = [&](geo::Point point) {
    if (!near) near = surroundings(atlas, reach);
    return geo::LocalFrame(map.surface(), point).squared_distance(*near) > 0;
  };
  for (std::uint32_t i = 0; i < places.size() && !places.only_ids(); ++i) {
    const PlaceId place{i};
    if (places.kind(place) != PlaceKind::town || places.at(places.node(place)) == place) continue;
    if (places.node(place) == NodeId::none && is_far(map.point(place))) continue;
    const auto location = location_of(atlas, place);
    if (const Cost cost = location ? survey.cost(*location) : kUnreachable; cost <= reach.bands.back().limit)
      towns.emplace_back(cost, place);
  }
  std::ranges::sort(towns);
  return towns;
}

}  // namespace

std::vector<geo::Polygon> area_of(const Reach& reach, const Reach::Band& band) {
  const RoadMap* map = reach.map;
  std::vector<geo::Segment> segments;
  const auto add_point = [&](geo::Point point) {
    if (point.known()) segments.push_back({point, point});
  };
  add_point(reach.origin.point);
  for (const auto& [cost, node] : reach.nodes) {
    if (cost <= band.limit) add_point(map->point(node));
  }
  std::vector<geo::Point> line;
  for (const Stretch& stretch : band.roads) {
    line.clear();
    if (!map->road(stretch.directed_road.road()).has(Road::kFerry)) append_points(*map, stretch, line);
    for (std::size_t i = 1; i < line.size(); ++i) segments.push_back({line[i - 1], line[i]});
  }
  return geo::outline(map->surface(), segments, median_length(*map, reach.bands.back().roads));
}

Reach reach(Planner& planner, const Location& origin, std::span<const std::string> within, bool reverse) {
  const Atlas& atlas = planner.atlas();
  const Weights& weights = planner.weights();
  const Poll& poll = planner.query().poll();
  std::map<Cost, std::string> limits;
  for (const std::string& text : within) {
    const Cost limit = parse_limit(weights.metric(), text);
    const auto [number, unit] = number_and_unit(text);
    limits[limit] = trim(fmt::format("{} {}", number, unit.empty() ? weights.metric().unit : unit));
  }
  const Cost highest = limits.rbegin()->first;
  const auto direction = reverse ? Dijkstra::Direction::inward : Dijkstra::Direction::outward;
  const Survey survey(
      weights, origin, !reverse,
      planner.engine_for(Engines::Job::one_to_all).one_to_all(planner.query(), origin, direction, highest));
  Reach result{&atlas.map(), &weights.metric(), origin, reverse, survey.nodes()};
  for (const auto& [limit, label] : limits) {
    if (poll) poll();
    result.bands.push_back({limit, label, survey.roads(limit)});
  }

  const Metric* companion =
      atlas.map().is(MapKind::overview) ? atlas.map().companion(weights.metric()) : nullptr;
  if (companion != nullptr) result.companion_costs = survey.sums_of(*companion);
  result.towns = towns_within(atlas, result, survey);
  return result;
}

const Metric& metric_for(const Atlas& atlas, const ReachRequest& request) {
  if (!request.travel.cost.empty()) return atlas.metric(request.travel.cost);
  for (const std::string& limit : request.within) {
    const auto unit = unit_named(number_and_unit(limit).second);
    if (const Metric* fitting = unit ? atlas.map().measuring(unit->quantity, atlas.metric()) : nullptr)
      return *fitting;
  }
  return atlas.metric();
}

}  // namespace roadstar
