#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "geo/outline.hpp"
#include "map/flood.hpp"
#include "planner/atlas.hpp"

namespace roadstar {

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

  // The area along the band's roads. Ferries are left out, so that it does not span the water.
  [[nodiscard]] std::vector<geo::Polygon> area(const Band& band) const;
};

// The limits are numbers in the cost's unit, or carry their own: "30min", "50 km".
Reach reach(const Atlas& atlas, const Pricing& pricing, const Location& origin,
            std::span<const std::string> within, Flood::Direction direction, const Poll& poll = {});

// The cost that the map was opened with if it measures what the limits do, or else one of the map's that
// does.
const Metric& metric_for_limits(const Atlas& atlas, std::span<const std::string> limits);

}  // namespace roadstar
