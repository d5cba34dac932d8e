#pragma once

#include <string_view>
#include <vector>

#include "geo/point.hpp"

namespace roadstar::formats {

enum class Drawn { nothing, point, line, area };

// Reads well-known text into `points`, with an unknown point between the parts of a line. Text that is
// not a sound point or line leaves no points.
Drawn parse_wkt(std::string_view text, std::vector<geo::Point>& points);

// Ends a part of a line, and drops it if it has a single point.
void end_part(std::vector<geo::Point>& points);
// Ends the whole line.
void end_line(std::vector<geo::Point>& points);

}  // namespace roadstar::formats
