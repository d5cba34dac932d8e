#pragma once

#include "formats/mapping/record.hpp"

namespace roadstar::formats {

enum class Drawn { nothing, point, line, area, unreadable };

struct Geometry {
  Drawn drawn = Drawn::nothing;
  std::uint32_t srid = 0;  // as PostGIS states the coordinate system
};

// Gives the record the point or the line in a text: well-known text, or well-known binary in hex.
Geometry parse_geometry(std::string_view text, Record& record);

}  // namespace roadstar::formats
