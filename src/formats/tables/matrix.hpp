#pragma once

#include "formats/mapping/builder.hpp"
#include "formats/text/rows.hpp"

namespace roadstar::formats {

// Whether the table has a row and a column for each town.
bool is_matrix(const Layout& layout);

// Each cell is a road from its row's town to its column's. A blank, a dash, 0, -1 or "inf" is no road.
void read_matrix(Rows& rows, const Layout& layout, NetworkBuilder& builder);

}  // namespace roadstar::formats
