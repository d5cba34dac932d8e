#pragma once

#include <functional>
#include <vector>

#include "map/road_map.hpp"

namespace roadstar {

// A straight piece of a road's line.
struct RoadSegment {
  RoadId road;
  std::uint32_t number;  // along the line
  geo::Point from, to;
};

// The segments of the open roads, for jobs that ask what is near every one of them. The map's R-tree would
// make those quadratic, since the boxes of long roads that fan out all overlap. This tree bounds slanting
// bundles of segments closely, and knows which bundles meet in one node.
class SegmentTree {
 public:
  // What all the segments of a bundle have in common, if anything.
  struct Shared {
    NodeId hub = NodeId::none;  // an end of each, and of its road
    std::uint32_t part = kNone;
  };
  // The segments go from one box to the other.
  struct Bundle {
    geo::Box starts, ends;
    Shared shared;
  };

  using Skip = std::function<bool(Shared)>;
  using NearVisitor = std::function<double(const RoadSegment&)>;
  using PairVisitor = std::function<void(const RoadSegment&, const RoadSegment&)>;

  // The map must outlive it.
  explicit SegmentTree(const RoadMap& map);

  [[nodiscard]] const RoadMap& map() const { return *map_; }

  // Visits at least the segments within `radius`, roughly the nearest first, and may leave out those that
  // `skip` is true of. The visitor returns the radius from then on.
  void around(geo::Point point, double radius, const Skip& skip, const NearVisitor& visit) const;
  // Visits at least each two segments of different roads that touch anywhere but in a node of both.
  void pairs(const PairVisitor& visit) const;

 private:
  struct Item {
    RoadId road;
    std::uint32_t number : 31;
    std::uint32_t wrapped : 1;  // a segment over the antimeridian is held once for each side
  };
  struct Search;

  [[nodiscard]] RoadSegment segment(Item item) const;
  [[nodiscard]] std::pair<geo::Point, geo::Point> unbroken(Item item) const;
  [[nodiscard]] std::span<const Item> leaf(std::size_t entry) const;
  void search(Search& job, std::size_t level, std::size_t entry) const;
  void pair_up(const PairVisitor& visit, std::size_t level, std::size_t first, std::size_t second) const;
  void pair_leaves(const PairVisitor& visit, std::size_t first, std::size_t second) const;

  const RoadMap* map_;
  std::vector<Item> items_;
  std::vector<std::vector<Bundle>> levels_;  // from the leaves up to the root; each bundle joins two below
};

}  // namespace roadstar
