#pragma once

#include <unordered_map>

#include "roadstar/location.hpp"
#include "roadstar/request.hpp"

namespace roadstar {

class RoadMap;
class Weights;

// A road, or a part of one, as a route travels it.
struct Stretch {
  DirectedRoad directed_road;
  ArcId arc = kNoArc;  // the arc that turns into it; none where the route starts in mid-road
  double from = 0;     // fractions of the road, in the direction of travel
  double to = 1;
};

// The answer to one query. It points into the map, which must outlive it.
struct Route : search::Report {
  // From one stop to the next.
  struct Leg {
    Location to;
    std::size_t end;  // one past its last stretch
    Cost cost;
  };

  const RoadMap* map = nullptr;
  const Metric* metric = nullptr;
  search::Algorithm algorithm = search::Algorithm::astar;
  HeuristicKind heuristic = HeuristicKind::zero;
  // The cost is sure to be at most this many times the cheapest.
  std::optional<double> guarantee;

  Location from;
  Location to;
  Cost cost = 0;
  std::pair<const Metric*, Cost> companion;  // from the index, where the stretches were left out
  std::vector<Stretch> stretches;            // for a stuck search, as far as it came
  std::vector<Cost> totals;                  // the cost so far at the end of each stretch
  std::vector<Leg> legs;                     // only with stops on the way
  std::vector<Route> alternatives;
  bool sought_alternatives = false;
  std::string reason;  // why none was found
  std::shared_ptr<const search::Trace> trace;

  [[nodiscard]] bool found() const { return status == search::Status::found; }
  [[nodiscard]] bool optimal() const { return found() && guarantee == 1.0; }

  // Sets the stretches, with their costs.
  void follow(const Weights& weights, std::vector<Stretch> way);
  // What the stretches from `first` to before `end` come to under any of the map's costs.
  [[nodiscard]] Cost measure(const Metric& other, std::size_t first, std::size_t end) const;
  [[nodiscard]] Cost measure(const Metric& other) const;
  [[nodiscard]] std::vector<geo::Point> line(std::size_t first, std::size_t end) const;
  [[nodiscard]] std::vector<geo::Point> line() const { return line(0, stretches.size()); }
};

// The start of a route, or the end of one of its stretches.
struct Waypoint {
  NodeId node;  // none in mid-road
  std::string_view id;
  std::string_view name;  // empty for a junction
  geo::Point point;
  Cost cost;
  bool is_stop;  // the start, the end, or a stop between

  [[nodiscard]] std::string_view label() const { return name.empty() ? id : name; }
};

// One more than the route has stretches. They point into the route.
std::vector<Waypoint> waypoints(const Route& route);

struct Tour {
  Route route;  // with a leg to each stop
  std::vector<Location> stops;
  std::vector<std::size_t> order;  // each stop once, as visited
  bool exact = false;              // no order is cheaper
};

// Everything within some costs of a place. It points into the map, which must outlive it.
struct Reach {
  struct Band {
    Cost limit;
    std::string label;  // the limit as it was given, with a unit
    // Along each road as it is drawn, in the order of the roads. A road is cut where the cost runs out.
    std::vector<Stretch> roads;
  };

  const RoadMap* map = nullptr;
  const Metric* metric = nullptr;
  Location origin;
  bool reverse = false;  // costs are to the origin, not from it
  // Within the highest limit, the cheapest first.
  std::vector<std::pair<Cost, NodeId>> nodes;
  std::vector<std::pair<Cost, PlaceId>> towns;
  std::unordered_map<NodeId, Cost>
      companion_costs;      // on an overview, the time beside a length or the reverse
  std::vector<Band> bands;  // the lowest limit first
};

}  // namespace roadstar
