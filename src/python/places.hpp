#pragma once

#include <pybind11/pybind11.h>

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "map/road_map.hpp"
#include "roadstar/atlas.hpp"
#include "roadstar/location.hpp"

namespace roadstar::python {

// Latitude and longitude, or on a plane x and y.
using Pair = std::pair<double, double>;
// What stood in a list of places, and is none. It fails when it is located.
struct NotAPlace {
  std::string error;
};

// A place as the user gave it: a node, a node's id, a point, or a text as on the command line.
using Spot = std::variant<NodeId, std::int64_t, Pair, std::string, NotAPlace>;

// `numbers` holds the number of each node that the user knows by an object of their own.
std::vector<Spot> spots_of(pybind11::handle places, const pybind11::dict& numbers);

Location locate_spot(const Atlas& atlas, const Spot& spot);
// For the places of one trip, which decide between towns of one name.
std::vector<Location> locate_trip(const Atlas& atlas, std::span<const Spot> spots);
std::pair<Location, Location> locate_ends(const Atlas& atlas, const Spot& from, const Spot& to);

// Turns a point into a Pair, or a Pair's numbers into a point.
inline geo::Point in_users_order(const RoadMap& map, geo::Point point) {
  return map.surface() == geo::Surface::earth ? geo::Point{point.y, point.x} : point;
}

}  // namespace roadstar::python
