#pragma once

#include <string_view>
#include <vector>

#include "geo/planar.hpp"

namespace roadstar::osm {

// The limit where no sign gives one, as a `maxspeed` value; empty if it is not known.
// `code` is such as "BE" or "BE-BRU", and `zone` such as "urban".
std::string_view default_limit(std::string_view code, std::string_view zone);

struct Country {
  std::string_view code;  // empty at sea
  bool drives_on_left = false;
};

// Quickest when each point lies near the one before.
class CountryFinder {
 public:
  CountryFinder();

  Country at(geo::Point point);

 private:
  struct Outline {
    Country country;
    geo::Box box;
    std::string_view numbers;
    geo::Ring ring;  // parsed when it is first needed
  };

  std::vector<Outline> outlines_;
  Country last_;
  geo::Point last_point_;
  double squared_clearance_ = 0;  // within which the last answer holds, in degrees
};

}  // namespace roadstar::osm
