#pragma once

#include <span>

#include "ordering/cycle.hpp"
#include "planner/router.hpp"

namespace roadstar {

inline constexpr std::size_t kMostExactStops = 16;
inline constexpr std::size_t kMostStops = 1000;

// A tour may be tied to the first stop, the last or both. A round trip goes home from where it ends, and
// starts at the first stop unless it is tied to the last alone.
struct TourShape {
  bool round_trip = true;
  bool starts_at_first = true;
  bool ends_at_last = false;
};

struct Tour {
  Route route;  // with a leg to each stop
  std::vector<Location> stops;
  std::vector<std::size_t> order;  // each stop once, as visited
  bool exact = false;              // no order is cheaper
};

// The traveller parks at each stop, so each leg is the best route between its ends.
Tour plan_tour(Router& router, std::vector<Location> stops, TourShape shape, unsigned threads,
               ordering::Effort effort = ordering::Effort::thorough);

}  // namespace roadstar
