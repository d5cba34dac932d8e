#pragma once

#include <vector>

#include "formats/text/input.hpp"
#include "map/road_map.hpp"
#include "planner/requests/options.hpp"
#include "roadstar/atlas.hpp"
#include "weights/weights.hpp"

namespace roadstar {

// A request that is ready for the engines: its cost is found, and its files are read. Threads may share one.
struct Query {
  Weights weights;
  RouteRequest request;
  // The user's own table, in place of the map's. Its goal is that of each route.
  std::optional<Estimates> estimates;

  static Query of(const Atlas& atlas, RouteRequest request);
  [[nodiscard]] const Poll& poll() const { return request.settings.limits.poll; }
};

// Closes a class of roads ("toll", "ferry", "motorway"), a road by its id, name or number, or a town.
// "road:" or "id:" in front forces a road or a node; "#7" is the map's seventh road.
void avoid(const Atlas& atlas, std::span<const std::string> things, Changes& changes);

// For each text, the roads that have it as their id or else as their name or number.
std::vector<std::vector<RoadId>> roads_called(const RoadMap& map, std::span<const std::string> texts);

// Rows of a `road` (id or name) or `from` and `to`, with a `delay`, a new `cost` or a `factor`.
void read_delays(const Atlas& atlas, const Metric& metric, const std::string& path, Changes& changes);

// Rows of a town and its estimate.
Estimates read_estimates(const Atlas& atlas, const Metric& metric, const std::string& path);

}  // namespace roadstar
