#pragma once

#include "formats/text/input.hpp"
#include "planner/atlas.hpp"

namespace roadstar {

// Rows of a town and its estimate.
Estimates read_estimates(const Atlas& atlas, const Metric& metric, const std::string& path,
                         const formats::Encodings& encodings);

}  // namespace roadstar
