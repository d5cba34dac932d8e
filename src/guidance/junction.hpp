#pragma once

#include <optional>

#include "map/road_map.hpp"

namespace roadstar::guidance {

// The bearing at which a passage sets out, taken over its first metres; 0 on a map without positions.
double bearing_out(const RoadMap& map, Passage passage);
double bearing_in(const RoadMap& map, Passage passage);

// From -180 to 180; a right turn is positive.
double turn_between(double bearing_before, double bearing_after);

// What a traveller sees on passing from one road to the next.
struct Junction {
  struct Branch {
    RoadId road;
    double turn;
  };
  double turn = 0;
  // Of the other ways on that could be mistaken for the route, the nearest to it in direction...
  std::optional<Branch> nearest;
  // ...and the straightest.
  std::optional<Branch> straightest;

  static Junction of(const RoadMap& map, Passage in, Passage out);
};

// Calls visit(passage) for each open passage that leaves the node.
template <class Visit>
void for_each_exit(const RoadMap& map, NodeId node, Visit visit) {
  const Topology& topology = map.topology();
  const StateId state = topology.node_states[index(node)];
  for (const ArcId arc : topology.graph.arcs(state)) {
    visit(topology.passages[arc]);
  }
}

}  // namespace roadstar::guidance
