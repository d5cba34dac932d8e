#pragma once

#include "formats/mapping/builder.hpp"
#include "formats/text/input.hpp"

namespace roadstar::formats {

// The links of a TNTP network. Its file of nodes is an ordinary table.
void read_tntp(Input& input, NetworkBuilder& builder);

}  // namespace roadstar::formats
