#pragma once

#include <string>

namespace roadstar::output {

// The least of 1, 2, 5, 10, 20, ... (or 0.5, 0.2, ...) that is not below a positive number.
double round_step(double least);

// From dark violet at 0 through teal to yellow at 1; it gets lighter all the way, so it reads in grey too.
std::string ramp_colour(double share, double brightness = 1);

}  // namespace roadstar::output
