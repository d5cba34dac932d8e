#include "formats/gis/projection.hpp"

#include <GeographicLib/TransverseMercator.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/gis/gdal.hpp"

namespace roadstar::formats {
namespace {

// The number in "EPSG:32633", "urn:ogc:def:crs:EPSG::32633" or "32633"; else 0.
int epsg_code(const std::string& crs) {
  std::string name = lowercase(trim(crs));
  // Of a compound system, the first part is the horizontal one.
  const std::size_t first = name.find("epsg");
  if (name.find('[') == std::string::npos && first != std::string::npos)
    name = name.substr(0, name.find_first_of(",+&", first));
  constexpr std::size_t kLongestName = 60;  // WKT is longer, and holds the codes of its parts
  const bool is_code =
      all_digits(name) || (name.size() < kLongestName && name.find("epsg") != std::string::npos);
  const std::size_t end = name.find_last_of("0123456789") + 1;
  const std::string_view code = std::string_view(name).substr(0, end);
  const std::string_view digits = code.substr(code.find_last_of(":/") + 1);
  return is_code && all_digits(digits) && digits.size() < 8 ? std::stoi(std::string(digits)) : 0;
}

// The commonest projection needs no GDAL.
bool from_utm(int code, std::span<geo::Point> points) {
  const int zone = code % 100;
  const bool south = code / 100 == 327;
  if ((code / 100 != 326 && !south) || zone < 1 || zone > 60) return false;
  for (geo::Point& point : points) {
    if (!point.known()) continue;
    const geo::Point metres{point.x - 500'000, point.y - (south ? 10'000'000 : 0)};
    GeographicLib::TransverseMercator::UTM().Reverse(6 * zone - 183, metres.x, metres.y, point.y, point.x);
    if (!(std::abs(metres.x) < 4e6 && std::abs(metres.y) < 1e7)) point = {HUGE_VAL, HUGE_VAL};
  }
  return true;
}

const gdal::Module& gdal_for(const std::string& crs) {
  return gdal::module("the coordinate system " + quote(crs));
}

std::string name_for_gdal(const std::string& crs) {
  return epsg_code(crs) > 0 ? fmt::format("EPSG:{}", epsg_code(crs)) : crs;
}

}  // namespace

bool is_degrees(const std::string& crs) {
  const std::string name = lowercase(trim(crs));
  const auto is_plain = [](std::string_view term) {
    return term.empty() ||
           is_one_of(
               term,
               "+proj=longlat +proj=latlong +datum=wgs84 +ellps=wgs84 +towgs84=0,0,0 +no_defs +type=crs");
  };
  return epsg_code(crs) == 4326 || epsg_code(crs) == 4979 || name.ends_with("crs84") ||
         name.ends_with("crs84h") || is_one_of(name, "wgs84 lonlat") ||
         (name.find("=wgs84") != std::string::npos && std::ranges::all_of(split(name, ' '), is_plain));
}

bool is_geographic(const std::string& crs) {
  return !from_utm(epsg_code(crs), {}) && gdal_for(crs).is_geographic(name_for_gdal(crs));
}

void to_degrees(const std::string& crs, std::span<geo::Point> points) {
  const int code = epsg_code(crs);
  if (points.empty() || is_degrees(crs)) return;
  if (!from_utm(code, points)) {
    const std::string error = gdal_for(crs).to_degrees(name_for_gdal(crs), points);
    if (!error.empty()) {
      fail("unknown coordinate system {} ({}); give one such as " OPTION("crs=EPSG:32633") ", or " OPTION(
               "crs=plane"),
           quote(crs), printable(error));
    }
  }
  if (std::ranges::any_of(points, [](geo::Point point) { return point.known() && !point.fits_earth(); })) {
    fail("a point lies outside the coordinate system {}; correct it, or give the right system with " OPTION(
             "crs"),
         quote(crs));
  }
}

geo::Point to_degrees(const std::string& crs, geo::Point xy) {
  to_degrees(crs, std::span(&xy, 1));
  return xy;
}

}  // namespace roadstar::formats
