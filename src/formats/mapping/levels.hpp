#pragma once

#include "formats/mapping/plan.hpp"

namespace roadstar::formats {

// How far two heights may differ and still be one level; infinite if the heights tell no levels apart.
double height_tolerance(std::span<const float> heights);

// Keeps apart the lines that share a point on different levels. `firsts` holds, for each point of the lines,
// the first that it is joined to, and `is_shared` says of those whether any is.
void part_levels(const JoinPlan& plan, const Draft& draft, std::vector<std::uint32_t>& firsts,
                 std::vector<bool>& is_shared);

}  // namespace roadstar::formats
