#pragma once

#include "planner/atlas.hpp"

namespace roadstar {

// Rows of a town and its estimate.
Estimates read_estimates(const Atlas& atlas, const std::string& path, const std::string& encoding);

}  // namespace roadstar
