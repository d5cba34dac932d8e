#pragma once

#include <random>
#include <string>
#include <utility>
#include <vector>

#include "hierarchy/hierarchy.hpp"

namespace roadstar::hierarchy::test {

struct Arc {
  std::uint32_t tail;
  std::uint32_t head;
  Cost cost;
  Cost second = 0;
};

struct Network {
  Network(std::string title, std::uint32_t states, std::vector<Arc> unsorted);

  std::string name;
  std::vector<Arc> arcs;  // by ArcId
  Graph graph;
  ArcCosts costs;
  ArcCosts seconds;
};

using Random = std::mt19937_64;

// One of each kind: sparse, free arcs, huge costs, grids, dense, hubs, chains, no arcs.
std::vector<Network> networks_of_every_kind(Random& random);
Network grid(Random& random, std::uint32_t side, Cost most, bool two_way);
Network wheel(Random& random, std::uint32_t spokes);
std::vector<Anchor> random_anchors(Random& random, const Network& network);

// The cost and second cost to each state by Boost's Dijkstra; kUnreachable and 0 where there is no way.
using Costs = std::pair<Cost, Cost>;
std::vector<Costs> dijkstra(const Network& network, const std::vector<Anchor>& anchors, Direction direction);
Costs cheapest(const std::vector<Costs>& from_sources, const std::vector<Anchor>& targets);

}  // namespace roadstar::hierarchy::test
