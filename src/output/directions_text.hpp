#pragma once

#include <span>
#include <string>

#include "map/pricing.hpp"

namespace roadstar::output {

// Rounded as a traveller would say them: "350 m", "4.2 km"; "40 s", "12 min", "1 h 05 min".
std::string spoken_distance(double metres);
std::string spoken_duration(double seconds);

// Appends a numbered line for each step: what to do, then how far and how long it is to the next step.
void append_directions(std::string& out, const RoadMap& map, std::span<const Stretch> stretches,
                       const Pricing& time, const Pricing& distance);

}  // namespace roadstar::output
