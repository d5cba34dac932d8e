#pragma once

#include "osm/extract.hpp"

namespace roadstar::osm {

// In a file with no more road points than this, each is a node, so that any can be given as `id:N`.
inline constexpr std::size_t kMostPointsKeptAsNodes = 2000;

// The ways cut into roads at their junctions, barriers and ends.
struct Streets {
  // Where a road came from: a way, and the places in Extract::way_nodes of its first and last points.
  struct Source {
    std::uint32_t way, first, last;
  };

  std::vector<Road> roads;
  std::vector<Source> sources;                  // per road
  std::vector<std::array<Access, 2>> accesses;  // per road: along it, then against it
  std::vector<std::pair<std::uint32_t, std::uint32_t>>
      way_roads;                                // per way of the extract, a half-open range
  std::vector<std::string_view> way_countries;  // their codes

  std::vector<std::uint32_t> points;   // per node, its number in the extract
  std::vector<std::uint32_t> degrees;  // per node, how many road ends meet there
  std::vector<NodeUse> node_uses;
  std::vector<NodeId> nodes;  // per node of the extract; none for those in mid-road

  static Streets of(const Extract& extract);

  [[nodiscard]] const Road& road(DirectedRoad p) const { return roads[index(p.road())]; }
  [[nodiscard]] NodeId tail(DirectedRoad p) const { return p.backward() ? road(p).to : road(p).from; }
  [[nodiscard]] NodeId head(DirectedRoad p) const { return tail(p.reversed()); }
  [[nodiscard]] Access access(DirectedRoad p) const { return accesses[index(p.road())][p.backward()]; }
  [[nodiscard]] bool open(DirectedRoad p) const { return access(p) != Access::closed; }
  [[nodiscard]] bool is_junction(NodeId node) const { return degrees[index(node)] > 2; }
  [[nodiscard]] std::uint32_t node_count() const { return static_cast<std::uint32_t>(points.size()); }
  [[nodiscard]] std::uint32_t road_count() const { return static_cast<std::uint32_t>(roads.size()); }
  [[nodiscard]] std::uint32_t directed_road_count() const { return 2 * road_count(); }
};

}  // namespace roadstar::osm
