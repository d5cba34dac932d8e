#pragma once

#include <span>
#include <string>
#include <string_view>

#include "geo/point.hpp"

namespace roadstar::formats {

// A coordinate system is an EPSG code, a PROJ string or WKT. Whichever it is, x comes first.

// In place of a coordinate system: x and y lie on a plane, in no known unit.
inline constexpr std::string_view kPlane = "plane";

// Whether it is longitude and latitude on WGS84, which needs no conversion.
bool is_degrees(const std::string& crs);

// Whether it is longitude and latitude on any datum.
bool is_geographic(const std::string& crs);
geo::Point to_degrees(const std::string& crs, geo::Point xy);
// Unknown points stay unknown.
void to_degrees(const std::string& crs, std::span<geo::Point> points);

}  // namespace roadstar::formats
