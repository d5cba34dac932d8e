#pragma once

#include "formats/mapping/builder.hpp"
#include "formats/text/input.hpp"

namespace roadstar::formats {

// What a table is taken for when its header does not say.
enum class Expected { roads, either, nodes };

// A table of roads or of nodes, with or without a header; a distance matrix; or GMNS's config.csv.
void read_delimited(Input& input, Expected expected, NetworkBuilder& builder);

}  // namespace roadstar::formats
