#pragma once

#include <vector>

#include "formats/mapping/draft.hpp"
#include "map/cut_roads.hpp"

namespace roadstar::formats {

// Whether a layer's "from" and "to" are no node ids, but such things as house numbers or cross streets:
// lines with the same one do not meet.
bool ends_are_remarks(const Draft& draft);

// For roads that name their ends: gives nodes without a position that of a line's end, turns round the
// lines that are drawn backwards, and leaves in each shape only the points between its ends.
void fit_lines_to_nodes(Draft& draft);

// For roads that are only lines: makes a node of each end, each shared point and each point that has a
// place. Returns the cuts at the nodes that lie inside a line.
std::vector<Cut> join_at_vertices(Draft& draft);

}  // namespace roadstar::formats
