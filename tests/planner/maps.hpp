#pragma once

#include <doctest/doctest.h>

#include <random>
#include <string>

#include "planner/places/locate.hpp"
#include "planner/queries/planner.hpp"
#include "roadstar/router.hpp"

namespace roadstar::test {

// "A-B 5" is a two-way road and "A>B 5" a one-way one, with commas between. The roads get the ids r1, r2 and
// so on. The picture, if there is one, puts each letter at its column and row.
Network draw(std::string_view roads, std::string_view picture = "");

// The letters along the route.
std::string letters(const Route& route);

// A map with one-way, parallel and zero-cost roads, loops, islands, and costs that fit their straight lines
// well or not at all. With `turn_rules`, some turns are banned and others take time.
Network random_network(std::mt19937& random, int nodes, bool turn_rules = false);

// By Boost's Dijkstra on a graph of its own, made straight from the network: the cost between each two
// nodes, or infinity.
using Costs = std::vector<std::vector<double>>;
Costs oracle_costs(const Network& network);

// Checks that the route is one unbroken, legal way between its ends.
void check_way(const Route& route);

inline Route route_of(Planner& planner, std::string_view from, std::string_view to) {
  const auto [start, end] = locate(planner.atlas(), from, to);
  return planner.route(start, end);
}

inline double cost_of(const Route& route) {
  return route.found() ? route.metric->value(route.cost) : HUGE_VAL;
}

}  // namespace roadstar::test
