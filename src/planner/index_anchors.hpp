#pragma once

#include "hierarchy/hierarchy.hpp"
#include "map/pricing.hpp"

namespace roadstar {

// The anchors as the index takes them; `second` prices its second cost, if it has one.
inline std::vector<hierarchy::Anchor> for_index(std::span<const Anchor> anchors,
                                                const std::optional<Pricing>& second) {
  std::vector<hierarchy::Anchor> converted;
  converted.reserve(anchors.size());
  for (const Anchor& anchor : anchors) {
    converted.push_back(
        {anchor.state, anchor.cost, second && anchor.stretch ? second->cost(*anchor.stretch) : 0});
  }
  return converted;
}

}  // namespace roadstar
