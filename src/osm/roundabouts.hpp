#pragma once

#include <unordered_map>

#include "osm/headings.hpp"

namespace roadstar::osm {

// The turns at a roundabout that its ways would allow, and its traffic does not.
class Roundabouts {
 public:
  // All three must outlive this.
  Roundabouts(const Extract& extract, const Streets& streets, const Headings& headings);

  // From an arm straight into one that lies upstream of it on the same node.
  [[nodiscard]] bool cuts_across(DirectedRoad in, DirectedRoad out) const {
    return on_ring_[index(streets_.head(in))] && goes_upstream(in, out);
  }

  // Round the tip of an arm's island: from the lane that leaves the ring into the one that leads back.
  [[nodiscard]] bool is_hairpin(DirectedRoad in, DirectedRoad out) const {
    return leaves_nearby_[in.code] && enters_nearby_[out.code] && headings_.cosine(in, out) < kCosine;
  }

 private:
  // Lanes that part at a wide angle still make a turn of 70 degrees.
  static constexpr float kCosine = 0.35F;

  // Per node, the one-way road that comes in and the one that goes out, each as a directed road away from it.
  using Lanes = std::vector<std::array<std::uint32_t, 2>>;
  static constexpr std::uint32_t kSeveral = kNone - 1;

  struct Ring {
    std::optional<DirectedRoad> in, out;
  };

  [[nodiscard]] bool goes_upstream(DirectedRoad in, DirectedRoad out) const;
  void mark_flare(DirectedRoad outward, const Lanes& lanes);

  const Extract& extract_;
  const Streets& streets_;
  const Headings& headings_;
  std::unordered_map<NodeId, Ring> rings_;
  std::vector<bool> on_ring_;        // per node
  std::vector<bool> leaves_nearby_;  // per directed road, as is the next
  std::vector<bool> enters_nearby_;
};

}  // namespace roadstar::osm
