#pragma once

#include <span>
#include <string>

#include "map/pricing.hpp"
#include "output/amounts.hpp"

namespace roadstar::output {

// Appends a numbered line for each step: what to do, then how far and how long it is to the next step.
void append_directions(std::string& out, const RoadMap& map, std::span<const Stretch> stretches,
                       const Pricing& time, const Pricing& distance, const Style& style = {});

}  // namespace roadstar::output
