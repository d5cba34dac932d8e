#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "map/graph/graph.hpp"
#include "map/roads/road.hpp"
#include "map/roads/signposts.hpp"

namespace roadstar {

// Something that a user can name. It is at a node, or else at a point that snaps to the nearest road.
struct Place {
  std::string name;
  std::vector<std::string> aliases;
  std::string region;  // for a street, its town
  std::string country;
  double population = 0;
  NodeId node = NodeId::none;
  geo::Point point;
  PlaceKind kind = PlaceKind::town;
  std::vector<std::string>
      preferred_for;  // those of its names that mean it, although other places share them
};

// Another name for a country or for one of its regions.
struct AreaName {
  std::string country;
  std::string region;  // empty for the country itself
  std::string name;

  auto operator<=>(const AreaName&) const = default;
};

// One way of pricing the roads. In each open direction a road has a finite value of at least zero.
struct CostColumn {
  std::string name;
  std::string unit;              // may be empty
  std::vector<double> forward;   // per road
  std::vector<double> backward;  // per road; empty where it is the same
  bool measured = false;         // computed by the reader, so rounding it loses nothing that the user wrote
  bool pays_turns = false;       // a time in seconds, to which turns add theirs
};

// A heuristic table for one goal, in the default cost. A node that is not listed has the estimate 0.
struct Estimates {
  NodeId goal = NodeId::none;
  std::vector<NodeId> nodes;
  std::vector<double> values;

  template <class Archive>
  void fields(Archive& archive) {
    archive("goal", goal);
    archive("nodes", nodes);
    archive("values", values);
  }
};

// The graph to search where the way on from a node depends on how one came there.
// State n, below the node count, stands at node n with no history: routes start from it, and it has
// an arc for every open directed road that leaves the node. A route may end in any state of its goal.
struct StateGraph {
  struct Arc {
    StateId from;
    StateId to;
    DirectedRoad directed_road;
    float turn_seconds = 0;
  };
  std::vector<NodeId> extra_states;  // the node of each further state
  std::vector<Arc> arcs;
  // Per state, the one at the same node in which a trip goes on after a stop: a zone that was entered
  // for the stop may be left again. Empty when a stop changes nothing.
  std::vector<StateId> after_stops;
};

// The points between the ends of each road. Roads past the end of `ends` are straight.
template <template <class...> class Storage>
struct Shapes {
  Storage<std::uint32_t> ends;
  Storage<geo::Point> points;

  std::span<const geo::Point> operator[](RoadId road) const {
    if (index(road) >= ends.size()) return {};
    const std::uint32_t begin = index(road) == 0 ? 0 : ends[index(road) - 1];
    return {points.data() + begin, ends[index(road)] - begin};
  }

  template <class Archive>
  void fields(Archive& archive) {
    archive("ends", ends);
    archive("points", points);
  }
};

// A map as a reader gives it: checked, but not yet indexed. Columns keep it small.
struct Network {
  MapInfo info;

  StringsBuilder node_ids;         // one per node, distinct, as the user wrote them
  std::vector<geo::Point> points;  // per node; empty when none has a position
  bool ids_are_names = false;      // each node without a place is a town called by its id
  bool ids_are_made_up = false;    // the file has only lines, so no other file can know the ids
  std::vector<Place> places;
  std::vector<AreaName> area_names;

  std::vector<Road> roads;
  StringsBuilder road_ids;
  StringsBuilder road_names;
  StringsBuilder road_refs;  // road numbers, such as "A 7"
  Shapes<std::vector> shapes;
  Signposts signposts;

  std::vector<CostColumn> costs;  // at least one; the first is the default
  std::vector<Estimates> estimates;
  std::optional<StateGraph> states;

  [[nodiscard]] std::size_t node_count() const { return node_ids.size(); }

  RoadId add_road(const Road& road) {
    roads.push_back(road);
    return RoadId{static_cast<std::uint32_t>(roads.size() - 1)};
  }

  // Shapes are set in increasing order of road.
  void set_shape(RoadId road, std::span<const geo::Point> between_ends) {
    if (between_ends.empty()) return;
    shapes.ends.resize(index(road), static_cast<std::uint32_t>(shapes.points.size()));
    shapes.points.insert(shapes.points.end(), between_ends.begin(), between_ends.end());
    shapes.ends.push_back(static_cast<std::uint32_t>(shapes.points.size()));
  }
};

// The most nodes, and the most roads, in one map.
inline constexpr std::size_t kMostItems = 500'000'000;
// The highest cost of one road.
inline constexpr double kHighestCost = 1e15;

}  // namespace roadstar
