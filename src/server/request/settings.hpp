#pragma once

#include <string>
#include <vector>

namespace roadstar::server {

struct Settings {
  std::vector<std::string> origins;  // the pages that may read replies; "*" is any
  std::vector<std::string> hosts;    // the server's names, beside localhost and its addresses
  double timeout_seconds = 10;       // for all the searches of one request
  std::size_t most_table_cells = 1'000'000;
  double speed = 60;  // in km/h; gives OSRM's durations on a map that has lengths and no times
};

inline constexpr std::size_t kMostRoutePoints = 500;
inline constexpr std::size_t kMostTripPoints = 100;
inline constexpr std::size_t kMostTablePoints = 10'000;
inline constexpr std::size_t kMostNearest = 100;
inline constexpr std::size_t kMostAlternatives = 3;
inline constexpr std::size_t kMostClosures = 500;
inline constexpr std::size_t kMostPlaces = 1000;
inline constexpr std::size_t kMostTracedSteps = 400'000;

}  // namespace roadstar::server
