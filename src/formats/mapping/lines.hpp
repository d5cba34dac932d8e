#pragma once

#include "formats/mapping/plan.hpp"
#include "map/geometry/cut_roads.hpp"

namespace roadstar::formats {

// `flat` is the user's word that levels and heights mean nothing.
JoinPlan plan_joins(const Draft& draft, bool flat);
// Gives each road its nodes, and leaves in its shape only the points between them. Returns the cuts at the
// nodes that lie inside a line.
std::vector<Cut> apply(const JoinPlan& plan, Draft& draft);

}  // namespace roadstar::formats
