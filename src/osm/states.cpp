#include <numeric>

#include "osm/stages.hpp"
#include "osm/zones.hpp"

namespace roadstar::osm {
namespace {

using Phase = Zones::Phase;

// A state is a trail and a phase. Only those that can be reached are made, and one that leaves the
// traveller as free as a start at its node is that node's own state.
class StateMaker {
 public:
  StateMaker(const Streets& streets, const TurnBans& bans, const Turns& turns, unsigned threads)
      : streets_(streets),
        bans_(bans),
        turns_(turns),
        zones_(streets, bans, turns_, threads),
        node_count_(streets.node_count()),
        states_(bans.trail_count(), {kNoState, kNoState}) {}

  std::optional<StateGraph> make() && {
    graph_.arcs.reserve(streets_.directed_road_count() + 2 * turns_.seconds.size());
    for (StateId node{}; node < node_count_; ++node) {
      for (const DirectedRoad out : turns_.exits[NodeId{node}]) {
        graph_.arcs.push_back({node, state_of({out.code, Phase::leaving}), out});
      }
    }
    graph_.after_stops.resize(node_count_);
    std::iota(graph_.after_stops.begin(), graph_.after_stops.end(), StateId{});
    bool stops_matter = false;
    for (std::uint32_t i = 0; i < extras_.size(); ++i) {
      const Situation here = extras_[i];
      for_each_turn(here, [&](Situation next, float seconds) {
        graph_.arcs.push_back({StateId{node_count_ + i}, state_of(next), bans_.last_of(next.trail), seconds});
      });
      graph_.after_stops.push_back(state_of({here.trail, Phase::leaving}));
      stops_matter = stops_matter || here.phase == Phase::arriving;
    }
    if (!stops_matter) graph_.after_stops = {};
    return extras_.empty() ? std::nullopt : std::optional(std::move(graph_));
  }

 private:
  struct Situation {
    std::uint32_t trail;
    Phase phase;
  };

  template <class Visit>
  void for_each_turn(Situation here, Visit visit) const {
    const Graph& graph = turns_.graph;
    for (const ArcId arc : graph.arcs(StateId{here.trail})) {
      const Phase phase = zones_.after(here.phase, here.trail, graph.heads[arc], turns_.borders[arc]);
      if (phase != Phase::barred) visit(Situation{graph.heads[arc], phase}, turns_.seconds[arc]);
    }
  }

  [[nodiscard]] bool is_free(Situation here, NodeId node) const {
    const std::uint32_t turn_count =
        turns_.graph.first_arc[here.trail + 1] - turns_.graph.first_arc[here.trail];
    if (turn_count < turns_.exits[node].size()) return false;
    std::size_t free_turns = 0;
    for_each_turn(here, [&](Situation next, float seconds) {
      if (next.trail < streets_.directed_road_count() && next.phase == Phase::leaving && seconds == 0)
        ++free_turns;
    });
    return free_turns == turns_.exits[node].size();
  }

  StateId state_of(Situation here) {
    StateId& state = states_[here.trail][index(here.phase)];
    if (state != kNoState) return state;
    const NodeId node = streets_.head(bans_.last_of(here.trail));
    if (is_free(here, node)) return state = StateId{index(node)};
    state = static_cast<StateId>(node_count_ + extras_.size());
    extras_.push_back(here);
    graph_.extra_states.push_back(node);
    return state;
  }

  const Streets& streets_;
  const TurnBans& bans_;
  const Turns& turns_;
  Zones zones_;
  std::uint32_t node_count_;
  std::vector<std::array<StateId, 2>> states_;  // per trail and phase
  std::vector<Situation> extras_;
  StateGraph graph_;
};

}  // namespace

std::optional<StateGraph> compile_states(const Streets& streets, const TurnBans& bans, const Turns& turns,
                                         unsigned threads) {
  return StateMaker(streets, bans, turns, threads).make();
}

}  // namespace roadstar::osm
