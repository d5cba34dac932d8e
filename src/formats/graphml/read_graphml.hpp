#pragma once

#include "formats/mapping/builder.hpp"
#include "formats/text/input.hpp"

namespace roadstar::formats {

void read_graphml(Input& input, NetworkBuilder& builder);

}  // namespace roadstar::formats
