#pragma once

#include "formats/mapping/builder.hpp"
#include "formats/text/input.hpp"

namespace roadstar::formats {

// The map format, GeoJSON, node-link JSON, lists of records, and {town: {neighbour: cost}}.
void read_json(Input& input, NetworkBuilder& builder);

}  // namespace roadstar::formats
