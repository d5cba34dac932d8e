#include "roadstar/router.hpp"

#include "planner/queries/cost_matrix.hpp"
#include "planner/queries/queries.hpp"

namespace roadstar {

Router::Router(const Atlas& atlas, Spelling spelling)
    : planner_(std::make_unique<Planner>(atlas, spelling != nullptr ? spelling : atlas.messages().spelling)) {
}
Router::Router(Router&&) noexcept = default;
Router::~Router() = default;

Route Router::route(std::string_view from, std::string_view to, const RouteRequest& request) {
  auto [start, end] = locate(planner_->atlas(), from, to);
  return route(std::array{std::move(start), std::move(end)}, request);
}

Route Router::route(std::span<const Location> stops, const RouteRequest& request) {
  planner_->configure(request);
  return plan_trip(*planner_, stops);
}

Tour Router::tour(std::vector<Location> stops, const TourRequest& request) {
  planner_->configure(RouteRequest{request.travel});
  return plan_tour(*planner_, std::move(stops), request, planner_->atlas().threads());
}

Reach Router::reach(const Location& origin, const ReachRequest& request) {
  validate(request);
  RouteRequest outward{request.travel};
  outward.travel.cost = metric_for(planner_->atlas(), request).name;
  planner_->configure(std::move(outward));
  return roadstar::reach(*planner_, origin, request.within, request.reverse);
}

void Router::matrix(std::span<const Location> origins, std::span<const Location> destinations,
                    std::span<double> costs, const MatrixRequest& request) {
  validate(request);
  if (costs.size() != origins.size() * destinations.size())
    throw std::length_error("a matrix needs a cost for each pair");
  planner_->configure(RouteRequest{request.travel, request.algorithm});
  if (costs.empty()) return;
  const double ticks_per_unit = planner_->weights().metric().ticks_per_unit();
  CostMatrix(*planner_, destinations, origins.size())
      .for_each_row(origins, planner_->atlas().threads(),
                    [&](std::size_t origin, const CostMatrix::Row& row) {
                      std::ranges::transform(row.costs, &costs[origin * destinations.size()], [=](Cost cost) {
                        return cost < kUnreachable ? static_cast<double>(cost) / ticks_per_unit : HUGE_VAL;
                      });
                    });
}

}  // namespace roadstar
