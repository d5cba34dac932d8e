#pragma once

#include "osm/extract.hpp"

namespace roadstar::osm {

// In a file with no more road points than this, each is a node, so that any can be given as `id:N`.
inline constexpr std::size_t kMostPointsKeptAsNodes = 2000;

// The ways cut into roads, and what turn rules need to know about those.
struct Streets {
  struct Detail {
    std::array<Access, 2> access;    // along the road, then against it
    std::array<float, 2> departure;  // the bearing at which each direction sets out
    std::uint32_t name;
  };

  Network network;                         // as yet without places and states
  std::vector<Detail> details;             // per road
  std::vector<NodeUse> node_uses;          // per node
  std::vector<std::uint32_t> degrees;      // per node: how many road ends meet there
  std::vector<NodeId> nodes;               // per node of the extract; none for those in mid-road
  std::vector<std::uint32_t> first_roads;  // per way of the extract, and one more

  static Streets of(const Extract& extract);

  [[nodiscard]] const Road& road(Passage p) const { return network.roads[index(p.road())]; }
  [[nodiscard]] const Detail& detail(Passage p) const { return details[index(p.road())]; }
  [[nodiscard]] NodeId tail(Passage p) const { return p.backward() ? road(p).to : road(p).from; }
  [[nodiscard]] NodeId head(Passage p) const { return tail(p.reversed()); }
  [[nodiscard]] std::uint32_t degree(NodeId node) const { return degrees[index(node)]; }
  [[nodiscard]] Access access(Passage p) const { return detail(p).access[p.backward()]; }
  [[nodiscard]] bool open(Passage p) const { return road(p).open(p.backward()); }
  [[nodiscard]] std::uint32_t passage_count() const { return 2 * static_cast<std::uint32_t>(details.size()); }
};

}  // namespace roadstar::osm
