#pragma once

#include <boost/container/small_vector.hpp>
#include <span>

#include "map/road_map.hpp"

namespace roadstar::guidance {

// In degrees: turns below the first are none, and those below the second are slight.
inline constexpr double kStraight = 20;
inline constexpr double kSlight = 50;
inline constexpr double kSharp = 130;

// Mappers round corners off, so the very first segment of a road says little about where it goes.
inline constexpr double kNearMetres = 15;
inline constexpr double kFarMetres = 40;

// The bearing from a directed road's start to the point that lies so far along it, or along the only road
// that follows it. It is 0 on a map without positions.
double bearing_out(const RoadMap& map, DirectedRoad directed_road, double metres = kNearMetres);
// The same along a way, whatever junctions it passes.
double bearing_out(const RoadMap& map, std::span<const Stretch> way, double metres);
// The bearing on which a way comes to its last node.
double bearing_in(const RoadMap& map, std::span<const Stretch> way, double metres = kNearMetres);

// From -180 to 180; a right turn is positive.
double turn_between(double bearing_before, double bearing_after);

// What a traveller sees on passing from one road to the next.
class Junction {
 public:
  struct Arm {
    DirectedRoad directed_road;  // away from the junction
    double turn;
  };
  using Arms = boost::container::small_vector<Arm, 4>;

  // `way` ends at the junction.
  Junction(const RoadMap& map, std::span<const Stretch> way, DirectedRoad out);

  [[nodiscard]] DirectedRoad in() const { return way_.back().directed_road; }
  [[nodiscard]] const Arm& out() const { return out_; }
  // The other ways on.
  [[nodiscard]] const Arms& exits() const { return exits_; }
  // The one-way roads that only come in. The graph does not list them, so they are slow to find.
  [[nodiscard]] Arms entries() const;
  // The turn as it looks from farther off, where a rounded corner is whole and a kink is gone.
  [[nodiscard]] double wide_turn(DirectedRoad arm) const;

 private:
  [[nodiscard]] Arm arm(DirectedRoad directed_road) const;

  const RoadMap& map_;
  std::span<const Stretch> way_;
  double bearing_;
  Arm out_;
  Arms exits_;
};

// The open directed roads that leave the node.
inline auto exits_of(const RoadMap& map, NodeId node) {
  const Topology& topology = map.topology();
  return topology.graph.arcs(topology.node_states[index(node)]) |
         std::views::transform([&topology](ArcId arc) { return topology.directed_roads[arc]; });
}

}  // namespace roadstar::guidance
