#pragma once

#include <string>

#include "formats/mapping/builder.hpp"

namespace roadstar::formats {

// A Shapefile, GeoPackage or FlatGeobuf file: its one layer of lines, or else of points, or the layers
// that --layer names.
void read_gis(const std::string& path, NetworkBuilder& builder);

}  // namespace roadstar::formats
