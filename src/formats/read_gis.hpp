#pragma once

#include <string>

#include "formats/mapping/builder.hpp"

namespace roadstar::formats {

// A file that GDAL reads: its one layer of lines, or else of points, or the layers that --layer names.
// `driver` is the prefix by which GDAL knows a format that the name does not show.
void read_gis(const std::string& path, std::string_view driver, NetworkBuilder& builder);

}  // namespace roadstar::formats
