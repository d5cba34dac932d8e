#pragma once

#include <array>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "roadstar/ids.hpp"
#include "roadstar/point.hpp"

namespace roadstar {

struct RoadPoint {
  RoadId road;
  double fraction;  // of the road's length, from its `from` node

  bool operator==(const RoadPoint&) const = default;
};

// Where a route starts or ends: at a node, or in the middle of a road.
struct Location {
  NodeId node = NodeId::none;
  // The road that it snapped to. A street drawn once for each direction is several roads.
  std::vector<RoadPoint> on_roads;
  geo::Point point;
  bool snapped = false;
  double moved = 0;                // from the point that was asked for, in metres or the plane's unit
  std::string name;                // what to call it
  PlaceId place = PlaceId::none;   // the one that a name stood for
  std::vector<PlaceId> namesakes;  // the other places that the user's text could have meant
  // For a stop under turn rules, the one way of passing it: a state of the node, or an arc of the road.
  std::uint32_t approach = kNone;
  // Where the nearest road is an island or a one-way trap: that road's point, and then one on a road that is
  // better connected. A trip takes the first from which it can be made. The location itself is one of them.
  std::shared_ptr<const std::array<Location, 2>> choices;

  [[nodiscard]] std::size_t choice_count() const { return choices ? choices->size() : 1; }
  // With this one's names, and no choices of its own.
  [[nodiscard]] Location choice(std::size_t number) const {
    if (!choices) return *this;
    Location chosen = (*choices)[number];
    std::tie(chosen.name, chosen.place, chosen.namesakes) = std::tie(name, place, namesakes);
    return chosen;
  }

  [[nodiscard]] bool at_node() const { return node != NodeId::none; }
  // As a place that could not be found is. Nothing leads to it or from it.
  [[nodiscard]] bool is_nowhere() const { return !at_node() && on_roads.empty(); }
  [[nodiscard]] bool same_spot(const Location& other) const {
    return node == other.node && (at_node() || on_roads == other.on_roads);
  }
};

}  // namespace roadstar
