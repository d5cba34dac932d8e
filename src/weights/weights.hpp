#pragma once

#include <optional>
#include <unordered_map>
#include <unordered_set>

#include "hierarchy/hierarchy.hpp"
#include "map/road_map.hpp"
#include "roadstar/location.hpp"
#include "roadstar/messages.hpp"
#include "weights/packed_graph.hpp"

namespace roadstar {

// Today's closures and delays. They only ever raise a cost, so every lower bound on the map still holds.
struct Changes {
  std::uint16_t closed_flags = 0;  // roads with any of these Road flags
  std::unordered_set<RoadId> closed_roads;
  std::unordered_set<NodeId> closed_nodes;
  std::unordered_map<std::uint32_t, Cost> delays;  // by DirectedRoad code, in the cost being minimised

  [[nodiscard]] bool empty() const {
    return closed_flags == 0 && closed_roads.empty() && closed_nodes.empty() && delays.empty();
  }

  [[nodiscard]] bool closes(const RoadMap& map, RoadId id) const {
    if (closed_roads.contains(id)) return true;
    if (closed_flags == 0 && closed_nodes.empty()) return false;
    const Road& road = map.road(id);
    return (road.flags & closed_flags) != 0 || closed_nodes.contains(road.from) ||
           closed_nodes.contains(road.to);
  }

  [[nodiscard]] Cost delay(DirectedRoad directed_road) const {
    const auto found = delays.find(directed_road.code);
    return found == delays.end() ? 0 : found->second;
  }
};

// How a location joins the graph: a state, and the stretch between the two if the location is in mid-road.
struct Anchor {
  StateId state;
  Cost cost = 0;
  std::optional<Stretch> stretch;
};

// Turns a distance between two Positions into a lower bound on the cost:
// h = max(safe * distance, scale * distance - slack).
struct Calibration {
  double safe = 0;
  double scale = 0;
  double slack = 0;
  double plain = 0;  // ticks per step for greedy search, which needs no bound

  template <class Archive>
  void fields(Archive& archive) {
    archive("safe", safe);
    archive("scale", scale);
    archive("slack", slack);
    archive("plain", plain);
  }
};

// The most ticks per step: no estimate may come near kUnreachable, even across the whole grid.
inline constexpr double kSteepest = 1e17 / 6e9;

// What a map's arcs cost one traveller, and all that is derived from those costs. Weights never change, and
// threads may share them. Copies share what has been derived. The map must outlive them.
class Weights {
 public:
  // Each is derived on first use, from the usual costs. A compiled map holds the first three.
  struct Derived {
    Lazy<ArcCosts> arcs;
    Lazy<Calibration> calibration;
    Lazy<hierarchy::Hierarchy> index;
    Lazy<hierarchy::Hierarchy> unlabelled_index;
    Lazy<PackedGraph> packed;

    [[nodiscard]] bool sound(const Graph& graph) const;
  };

  Weights(const RoadMap& map, const Metric& metric, Derived derived = {});
  // The usual weights with these changes.
  [[nodiscard]] Weights with(Changes changes) const;

  [[nodiscard]] const RoadMap& map() const { return *map_; }
  [[nodiscard]] const Metric& metric() const { return *metric_; }
  [[nodiscard]] bool is_usual() const { return changes_ == nullptr; }
  // Only when not usual.
  [[nodiscard]] const Changes& changes() const { return *changes_; }
  [[nodiscard]] bool closes(RoadId road) const { return !is_usual() && changes_->closes(*map_, road); }

  [[nodiscard]] const ArcCosts& usual_costs() const { return *usual_; }
  // It needs a position for every node.
  [[nodiscard]] const Calibration& calibration() const;
  [[nodiscard]] bool is_packed() const { return derived_.packed.peek() != nullptr; }
  [[nodiscard]] const PackedGraph& packed() const;
  [[nodiscard]] bool has_index() const { return derived_.index.peek() != nullptr; }
  // Builds it if there is none. One without labels is built sooner and answers later.
  const hierarchy::Hierarchy& index(unsigned threads, const Messages& messages,
                                    bool needs_labels = true) const;

  // kUnreachable for a closed road.
  [[nodiscard]] Cost cost(ArcId arc) const {
    if (is_usual()) return (*usual_)[arc];
    const DirectedRoad road = map_->topology().directed_roads[arc];
    return closes(road.road()) ? kUnreachable : (*usual_)[arc] + changes_->delay(road);
  }
  [[nodiscard]] Cost cost(const Stretch& stretch) const {
    if (stretch.arc != kNoArc && stretch.from == 0 && stretch.to == 1) return cost(stretch.arc);
    return map_->cost(*metric_, stretch, is_usual() ? 0 : changes_->delay(stretch.directed_road));
  }

  [[nodiscard]] Stretch whole(ArcId arc) const { return {map_->topology().directed_roads[arc], arc}; }
  // Of equals, the first in the file.
  [[nodiscard]] ArcId cheapest_arc(StateId tail, StateId head) const;

  // The states that a route from the location can be in first, and those that it can reach it from.
  [[nodiscard]] std::vector<Anchor> departures(const Location& from) const;
  [[nodiscard]] std::vector<Anchor> arrivals(const Location& to) const;
  // The cheapest way between two points of one road that stays on it.
  [[nodiscard]] std::optional<Stretch> along_one_road(const Location& from, const Location& to) const;

 private:
  // The arc of a trip that has no history yet.
  [[nodiscard]] ArcId first_arc_of(DirectedRoad directed_road) const;
  template <class Visit>
  void for_each_open_directed_road(const Location& location, Visit visit) const;

  const RoadMap* map_;
  const Metric* metric_;
  Derived derived_;
  std::shared_ptr<const Changes> changes_;
  const ArcCosts* usual_;
};

// The anchors as the index takes them, with what they come to in its second cost if it has one.
std::vector<hierarchy::Anchor> for_index(const RoadMap& map, std::span<const Anchor> anchors,
                                         const Metric* second);

}  // namespace roadstar
