#pragma once

#include <array>

#include "base/choice.hpp"

namespace roadstar::osm {

// The name and the text of each file in data/profiles.
std::array<Choice<std::string_view>, 3> built_in_profiles();

}  // namespace roadstar::osm
