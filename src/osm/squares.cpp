#include "osm/squares.hpp"

namespace roadstar::osm {

Squares::Squares(const Rules& rules) {
  Tags square;
  square.add("highway", "pedestrian");
  square.add("area", "yes");
  if (rules.way(square)) rules_ = &rules;
}

void Squares::offer_way(OsmId id, std::span<const OsmId> nodes, const Tags& tags) {
  // Buildings are most of a file, and a road that is closed to the traveller stays closed.
  if (rules_ == nullptr || !tags["building"].empty() || !tags["highway"].empty()) return;
  nodes_.insert(nodes_.end(), nodes.begin(), nodes.end());
  ways_.emplace_back(id, nodes_.size());
}

void Squares::offer_relation(std::span<const Member> members, const Tags& tags) {
  if (rules_ == nullptr || tags["type"] != "multipolygon" || !rules_->way(tags)) return;
  for (const Member& member : members) {
    if (member.type == ElementType::way) squares_of_ways_.emplace(member.id, square_tags_.size());
  }
  StringsBuilder& texts = square_tags_.emplace_back();
  for (const auto& [key, value] : tags) {
    texts.push_back(key);
    texts.push_back(value);
  }
}

void Squares::for_each_edge(const decltype(Handlers::way)& visit) const {
  std::size_t first = 0;
  for (const auto& [id, end] : ways_) {
    if (const auto square = squares_of_ways_.find(id); square != squares_of_ways_.end()) {
      Tags tags;
      tags.assign(square_tags_[square->second]);
      visit(id, std::span(nodes_).subspan(first, end - first), tags);
    }
    first = end;
  }
}

}  // namespace roadstar::osm
