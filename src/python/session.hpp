#pragma once

#include <memory>
#include <mutex>

#include "planner/queries/planner.hpp"
#include "planner/queries/queries.hpp"
#include "python/long_call.hpp"
#include "python/places.hpp"
#include "roadstar/router.hpp"

namespace roadstar::python {

// An open map with the routers that calls have finished with. Any thread may call it, holding the GIL;
// each call gives the GIL up while it works.
class Session {
 public:
  explicit Session(Atlas atlas) : atlas_(std::move(atlas)) {}

  [[nodiscard]] const Atlas& atlas() const { return atlas_; }

  Route route(std::span<const Spot> stops, RouteRequest request);
  Tour tour(std::span<const Spot> stops, TourRequest request);
  Reach reach(const Spot& origin, ReachRequest request);

  // These fill in costs in the map's unit, with infinity where there is no route. With `coerce`, a bad place
  // gives NaN, and no error. With `paths`, each pair's nodes too.
  void routes(std::span<const Spot> origins, std::span<const Spot> destinations, RouteRequest request,
              bool coerce, std::span<double> costs, std::vector<std::vector<NodeId>>* paths);
  void matrix(std::span<const Spot> origins, std::span<const Spot> destinations, MatrixRequest request,
              bool coerce, std::span<double> costs);
  [[nodiscard]] std::vector<geo::Point> positions(std::span<const Spot> spots, bool coerce) const;

  void build_index(const std::string& cost) const;
  void save(const std::string& path, const std::vector<std::string>& costs) const;

 private:
  // A router that an exception interrupts is not given back.
  std::unique_ptr<Router> borrow();
  void give_back(std::unique_ptr<Router> router);
  // Calls ask(router) without the GIL, and lets Ctrl-C end it.
  template <class Ask>
  auto with_router(Travel& travel, const Ask& ask);

  Atlas atlas_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Router>> idle_;
};

// The nodes that a route passes; an end in mid-road is none.
std::vector<NodeId> nodes_of(const Route& route);

}  // namespace roadstar::python
