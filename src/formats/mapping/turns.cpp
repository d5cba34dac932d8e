
#include <set>
#include <unordered_map>

#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/mapping/stages.hpp"
#include "map/roads/turn_bans.hpp"

namespace roadstar::formats {
namespace {

using Passages = std::vector<DirectedRoad>;

class TurnRules {
 public:
  explicit TurnRules(const Draft& draft)
      : draft_(draft),
        network_(draft.network),
        bans_(2 * static_cast<std::uint32_t>(network_.roads.size())),
        exits_(network_.node_count()) {
    for (std::uint32_t code = 0; code < bans_.trail_count(); ++code) {
      const DirectedRoad directed_road{code};
      if (!network_.roads[index(directed_road.road())].open(directed_road.backward())) continue;
      exits_[index(head(directed_road.reversed()))].push_back(directed_road);
    }
    for (std::uint32_t road = 0; !draft.facts.turns.empty() && road < network_.roads.size(); ++road) {
      for (const bool backward : {false, true})
        by_id_[network_.road_ids[road]].push_back(DirectedRoad::of(RoadId{road}, backward));
    }
    for (const Turn& turn : draft.facts.turns) turn.node.empty() ? ban(turn) : allow(turn);
    // At a node that lists its turns, there are no others.
    for (std::uint32_t code = 0; code < 2 * network_.roads.size(); ++code) {
      if (const DirectedRoad in{code}; listing_.contains(head(in))) bans_.add({&in, 1}, allowed_[in], true);
    }
  }

  // A state for each trail that limits the way on, and one with no way on for each dead end.
  StateGraph states(std::span<const NodeId> dead_ends, double seconds_per_unit) {
    for (const NodeId node : dead_ends) arrivals_.emplace(node, add_state(node, kNone));
    for (StateId state{}; state < exits_.size() + trails_.size(); ++state) {
      const bool fresh = state < exits_.size();
      const std::uint32_t trail = fresh ? kNone : trails_[state - exits_.size()];
      if (!fresh && trail == kNone) continue;
      for (const DirectedRoad out : exits_[fresh ? state : index(head(bans_.last_of(trail)))]) {
        const std::uint32_t next = fresh ? out.code : bans_.after(trail, out);
        if (next == kNone) continue;
        const auto penalty = fresh ? seconds_.end() : seconds_.find({bans_.last_of(trail), out});
        graph_.arcs.push_back(
            {state, state_of(next), out,
             penalty == seconds_.end() ? 0 : static_cast<float>(penalty->second / seconds_per_unit)});
      }
    }
    return std::move(graph_);
  }

 private:
  [[nodiscard]] NodeId head(DirectedRoad directed_road) const {
    const Road& road = network_.roads[index(directed_road.road())];
    return directed_road.backward() ? road.from : road.to;
  }

  [[nodiscard]] std::span<const DirectedRoad> directed_roads_of(std::string_view id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? std::span<const DirectedRoad>() : found->second;
  }

  void allow(const Turn& turn) {
    bool fits = false;
    const bool admitted = admits(turn.uses, draft_.options.traveller, draft_.facts.use_groups).value_or(true);
    for (const DirectedRoad in : directed_roads_of(turn.roads[0])) {
      for (const DirectedRoad out : directed_roads_of(turn.roads[1])) {
        if (network_.node_ids[index(head(in))] != turn.node || head(out.reversed()) != head(in)) continue;
        fits = true;
        listing_.insert(head(in));
        if (admitted) allowed_[in].push_back(out);
        if (admitted && turn.seconds > 0) seconds_[{in, out}] = turn.seconds;
      }
    }
    if (!fits) {
      fail("{}: the links {} and {} do not meet at the node {}; correct the movement", turn.where,
           quote(turn.roads[0]), quote(turn.roads[1]), quote(turn.node));
    }
  }

  // A banned turn whose roads are not all on the map bans nothing.
  void ban(const Turn& turn) {
    for (const DirectedRoad in :
         turn.roads.size() > 1 ? directed_roads_of(turn.roads[0]) : std::span<const DirectedRoad>()) {
      if (turn.starts_backward.value_or(in.backward()) == in.backward()) follow(turn, 1, {in});
    }
  }

  // Goes on onto the turn's road `step`, or further along the one before it.
  void follow(const Turn& turn, std::size_t step, Passages path) {
    constexpr std::size_t kLongestPath = 20;
    const bool is_last = step + 1 == turn.roads.size();
    for (const DirectedRoad out :
         path.size() < kLongestPath ? exits_[index(head(path.back()))] : Passages()) {
      const std::string_view id = network_.road_ids[index(out.road())];
      const bool goes_on = step > 1 && id == turn.roads[step - 1] && out.backward() == path.back().backward();
      if (id == turn.roads[step] && is_last) {
        if (turn.ends_backward.value_or(out.backward()) == out.backward()) bans_.add(path, {out}, false);
      } else if (id == turn.roads[step] || goes_on) {
        path.push_back(out);
        follow(turn, goes_on ? step : step + 1, path);
        path.pop_back();
      }
    }
  }

  StateId add_state(NodeId node, std::uint32_t trail) {
    graph_.extra_states.push_back(node);
    trails_.push_back(trail);
    return static_cast<StateId>(exits_.size() + trails_.size() - 1);
  }

  StateId state_of(std::uint32_t trail) {
    const NodeId node = head(bans_.last_of(trail));
    if (const auto dead_end = arrivals_.find(node); dead_end != arrivals_.end()) return dead_end->second;
    if (bans_.is_free(trail)) return StateId{index(node)};
    const auto known = states_.find(trail);
    return known != states_.end() ? known->second : states_[trail] = add_state(node, trail);
  }

  const Draft& draft_;
  const Network& network_;
  TurnBans bans_;
  std::vector<Passages> exits_;  // per node
  std::unordered_map<std::string_view, Passages> by_id_;
  std::set<NodeId> listing_;
  std::map<DirectedRoad, Passages> allowed_;
  std::map<std::pair<DirectedRoad, DirectedRoad>, double> seconds_;
  std::unordered_map<NodeId, StateId> arrivals_;
  std::unordered_map<std::uint32_t, StateId> states_;  // by trail
  std::vector<std::uint32_t> trails_;                  // per extra state
  StateGraph graph_;
};

// Lets the map's times pay for turns, and returns their unit in seconds.
double pay_for_turns(std::vector<CostColumn>& costs) {
  std::optional<double> size;
  for (CostColumn& column : costs) {
    const auto unit = unit_named(column.unit);
    column.pays_turns = unit && unit->quantity == Quantity::time && size.value_or(unit->size) == unit->size;
    if (column.pays_turns) size = unit->size;
  }
  return size.value_or(1);
}

}  // namespace

std::string add_turn_rules(Draft& draft) {
  Network& network = draft.network;
  for (std::uint32_t node = 0; draft.facts.first_through_node > 1 && node < network.node_count(); ++node) {
    const auto number = parse_number(network.node_ids[node]);
    if (number && *number < draft.facts.first_through_node) draft.dead_ends.push_back(NodeId{node});
  }
  const auto& turns = draft.facts.turns;
  if (draft.dead_ends.empty() && turns.empty()) return "";
  const bool has_penalties = std::ranges::any_of(turns, [](const Turn& turn) { return turn.seconds > 0; });
  network.states = TurnRules(draft).states(draft.dead_ends, has_penalties ? pay_for_turns(network.costs) : 1);
  std::string account = turns.empty() ? "" : fmt::format("{} turn rules", turns.size());
  if (!draft.dead_ends.empty())
    append_listed(account, fmt::format("routes do not pass through {} zones", draft.dead_ends.size()));
  return account;
}

}  // namespace roadstar::formats
