#pragma once

#include "roadstar/atlas.hpp"
#include "roadstar/results.hpp"

namespace roadstar {

class Planner;

// Answers one query at a time, reusing its memory: keep one for each thread. The atlas must outlive it and
// its results. Bad input throws InputError; a route that does not exist is a result, with a reason.
class Router {
 public:
  // `spelling` is for those reasons; by default it is the atlas's.
  explicit Router(const Atlas& atlas, Spelling spelling = nullptr);
  Router(Router&&) noexcept;
  ~Router();

  Route route(std::string_view from, std::string_view to, const RouteRequest& request = {});
  // Through two or more stops in their order.
  Route route(std::span<const Location> stops, const RouteRequest& request = {});
  Tour tour(std::vector<Location> stops, const TourRequest& request = {});
  Reach reach(const Location& origin, const ReachRequest& request);
  // Fills in a row of costs for each origin, in the cost's unit, on all threads. No route is infinity.
  void matrix(std::span<const Location> origins, std::span<const Location> destinations,
              std::span<double> costs, const MatrixRequest& request = {});

  // For the library's own use.
  Planner& planner() { return *planner_; }

 private:
  std::unique_ptr<Planner> planner_;
};

}  // namespace roadstar
