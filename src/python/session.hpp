#pragma once

#include <memory>
#include <mutex>

#include "planner/reach.hpp"
#include "planner/router.hpp"
#include "planner/tour.hpp"
#include "python/long_call.hpp"
#include "python/places.hpp"

namespace roadstar::python {

// A call's keywords. An empty text stands for the default.
struct Query {
  std::string cost;
  std::vector<std::string> avoid;
  std::string delays;
  std::string algorithm;
  std::string heuristic;
  double weight = 1;
  std::optional<std::uint64_t> memory;
  std::optional<std::uint64_t> max_expansions;
  std::optional<double> timeout;
  bool trace = false;
  bool coerce = false;  // a bad place of a batch gives NaN, and no error
};

// An open map with the routers that calls have finished with. Any thread may call it, holding the GIL;
// each call gives the GIL up while it works.
class Session {
 public:
  explicit Session(Atlas atlas) : atlas_(std::move(atlas)) {}

  [[nodiscard]] const Atlas& atlas() const { return atlas_; }

  Route route(std::span<const Spot> stops, const Query& query, std::size_t alternatives);
  Tour tour(std::span<const Spot> stops, const Query& query, TourShape shape);
  [[nodiscard]] Reach reach(const Spot& origin, std::span<const std::string> within, const Query& query,
                            bool reverse) const;

  // These fill in costs in the map's unit, with infinity where there is no route.
  // With `paths`, each pair's nodes too.
  void routes(std::span<const Spot> origins, std::span<const Spot> destinations, const Query& query,
              std::span<double> costs, std::vector<std::vector<NodeId>>* paths);
  void matrix(std::span<const Spot> origins, std::span<const Spot> destinations, const Query& query,
              std::span<double> costs) const;
  [[nodiscard]] std::vector<geo::Point> positions(std::span<const Spot> spots, bool coerce) const;

  void build_index(const std::string& cost) const;
  void save(const std::string& path, const std::vector<std::string>& costs) const;

 private:
  [[nodiscard]] RouteOptions options_for(const Query& query, LongCall& call,
                                         const Metric* metric = nullptr) const;
  // A router that an exception interrupts is not given back.
  std::unique_ptr<Router> borrow(RouteOptions options);
  void give_back(std::unique_ptr<Router> router);

  Atlas atlas_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Router>> idle_;
};

// The nodes that a route passes; an end in mid-road is none.
std::vector<NodeId> nodes_of(const Route& route);

}  // namespace roadstar::python
