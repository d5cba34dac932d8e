#pragma once

#include <cstdint>
#include <vector>

#include "base/array.hpp"
#include "map/graph/graph.hpp"
#include "map/roads/road.hpp"

namespace roadstar {

class RoadMap;

// The separate networks of a map: nodes that roads join, whatever the roads' directions.
struct Components {
  Array<std::uint32_t> numbers;  // per node, counted in the order of each part's first node
  std::uint32_t count = 0;

  static Components of(const RoadMap& map);
  std::uint32_t operator[](NodeId node) const { return numbers[index(node)]; }

  template <class Archive>
  void fields(Archive& archive) {
    archive("numbers", numbers);
    archive("count", count);
  }
};

// Per state, a number that it shares with the states that it can both reach and be reached from.
std::vector<std::uint32_t> strong_components(const Graph& graph);

// How well each road is connected: the extent of the roads that one can both reach from it and come back
// from.
struct ComponentLengths {
  Array<float> lengths;  // per road
  float greatest = 0;

  static ComponentLengths of(const RoadMap& map);
  float operator[](RoadId road) const { return lengths[index(road)]; }

  template <class Archive>
  void fields(Archive& archive) {
    archive("lengths", lengths);
    archive("greatest", greatest);
  }
};

}  // namespace roadstar
