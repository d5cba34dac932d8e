#pragma once

#include "formats/mapping/draft.hpp"
#include "formats/text/rows.hpp"

namespace roadstar::formats {

// Reads one of GMNS's tables beside those of links and nodes: its units, geometries, movements or groups of
// uses. False, with no row read, if the header is none of theirs.
bool read_gmns_table(Rows& rows, const Layout::Row& header, Facts& facts);

}  // namespace roadstar::formats
