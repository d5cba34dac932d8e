#pragma once

#include "formats/mapping/plan.hpp"

namespace roadstar::formats {

DirectionPlan plan_directions(const Draft& draft);
void apply(const DirectionPlan& plan, Draft& draft);
// For --undirected, once the roads have costs. Of a road's two costs, the cheaper one counts.
void open_both_ways(Network& network);

}  // namespace roadstar::formats
