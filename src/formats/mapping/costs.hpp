#pragma once

#include "formats/mapping/plan.hpp"

namespace roadstar::formats {

CostPlan plan_costs(const Draft& draft);
// Gives the network its costs. Returns an account of the roads that a huge cost has closed.
std::string apply(const CostPlan& plan, Draft& draft);

}  // namespace roadstar::formats
