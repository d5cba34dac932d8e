#pragma once

#include <unordered_map>

#include "osm/rules.hpp"

namespace roadstar::osm {

// Finds the edges of the squares, platforms and piers that are multipolygons. Only the relation has their
// tags, and it comes after its ways, so every way that could be such an edge is held until then.
class Squares {
 public:
  // One that holds nothing.
  Squares() = default;
  explicit Squares(const Rules& rules);

  // A way that is of no use by its own tags.
  void offer_way(OsmId id, std::span<const OsmId> nodes, const Tags& tags);
  void offer_relation(std::span<const Member> members, const Tags& tags);

  // Each edge as a way with the tags of its square.
  void for_each_edge(const decltype(Handlers::way)& visit) const;

 private:
  const Rules* rules_ = nullptr;                     // none for a traveller who may not use squares
  std::vector<std::pair<OsmId, std::size_t>> ways_;  // with the end of each one's nodes
  std::vector<OsmId> nodes_;
  std::vector<StringsBuilder> square_tags_;  // keys and values in turn
  std::unordered_map<OsmId, std::size_t> squares_of_ways_;
};

}  // namespace roadstar::osm
