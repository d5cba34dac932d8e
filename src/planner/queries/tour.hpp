#pragma once

#include <span>

#include "ordering/cycle.hpp"
#include "planner/queries/planner.hpp"

namespace roadstar {

inline constexpr std::size_t kMostExactStops = 16;
inline constexpr std::size_t kMostStops = 1000;

// The traveller parks at each stop, so each leg is the best route between its ends.
Tour plan_tour(Planner& planner, std::vector<Location> stops, const TourRequest& shape, unsigned threads,
               ordering::Effort effort = ordering::Effort::thorough);

}  // namespace roadstar
