#pragma once

#include "map/roads/network.hpp"

namespace roadstar {

// The graph that searches run on, and what its states and arcs stand for.
struct Topology {
  Graph graph;
  Array<StateId> node_states;  // per node, its first state: the one without history. Its others follow.
  Array<NodeId> state_nodes;
  Array<DirectedRoad> directed_roads;  // per arc; a state's arcs keep the order of the file
  Array<float> turn_seconds;           // per arc; empty when turns are free
  Array<StateId> after_stops;          // per state; empty when a stop changes nothing

  static Topology of(const Network& network);

  [[nodiscard]] bool has_turn_rules() const { return state_nodes.size() > node_states.size(); }

  // The state in which a trip goes on after it has stopped in this one.
  [[nodiscard]] StateId after_stop(StateId state) const { return after_stops.at_or(state, state); }

  // The node's states, as a half-open range.
  [[nodiscard]] std::pair<StateId, StateId> states_of(NodeId node) const {
    const StateId first = node_states[index(node)];
    StateId end{first + 1};
    while (end < state_nodes.size() && state_nodes[end] == node) ++end;
    return {first, end};
  }

  template <class Archive>
  void fields(Archive& archive) {
    archive("graph", graph);
    archive("node_states", node_states);
    archive("state_nodes", state_nodes);
    archive("passages", directed_roads);
    archive("turn_seconds", turn_seconds);
    archive("after_stops", after_stops);
  }
};

// A graph with every arc turned round.
struct ReverseGraph {
  Graph graph;
  Array<ArcId> original_arcs;

  static ReverseGraph of(const Graph& graph);
};

}  // namespace roadstar
