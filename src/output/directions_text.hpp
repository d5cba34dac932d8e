#pragma once

#include <span>
#include <string>

#include "map/pricing.hpp"

namespace roadstar::output {

// Rounded as a traveller would say them: "350 m", "4.2 km"; "40 s", "12 min", "1 h 05 min".
std::string distance_text(double metres);
std::string duration_text(double seconds);

// Appends a numbered line for each step: what to do, then how far and how long it is to the next step.
void append_directions(std::string& out, const RoadMap& map, std::span<const Stretch> stretches,
                       const Pricing& time, const Pricing& distance);

}  // namespace roadstar::output
