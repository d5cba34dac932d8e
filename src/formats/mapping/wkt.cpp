#include "formats/mapping/wkt.hpp"

#include <bit>
#include <charconv>

#include "base/text.hpp"
#include "base/words.hpp"

namespace roadstar::formats {
namespace {

bool take_number(std::string_view& text, double& value) {
  while (!text.empty() && text[0] == ' ') text.remove_prefix(1);
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  text = {end, text.end()};
  return error == std::errc() && std::isfinite(value);
}

Drawn parse_text(std::string_view text, std::size_t open, Record& record) {
  const std::string kind = lowercase(trim(text.substr(0, open)));
  if (kind.find("polygon") != std::string::npos) return Drawn::area;
  const bool line = kind.find("linestring") != std::string::npos;
  if (!line && kind.find("point") == std::string::npos) return Drawn::unreadable;
  const bool third_is_measure = kind.ends_with('m') && !kind.ends_with("zm");
  for (text.remove_prefix(open); !text.empty();) {
    if (text[0] == ')' && line) record.end_part();
    if (static_cast<unsigned char>(text[0]) <= ' ' || text[0] == '(' || text[0] == ')' || text[0] == ',') {
      text.remove_prefix(1);
      continue;
    }
    geo::Point point;
    double height = NAN;
    if (!take_number(text, point.x) || !take_number(text, point.y)) return Drawn::unreadable;
    const bool has_height = text.starts_with(' ') && take_number(text, height) && !third_is_measure;
    record.add_point(point, has_height ? height : NAN);
    text.remove_prefix(std::min(text.find_first_of(",)"), text.size()));
    // A spreadsheet cuts long cells short.
    if (text.empty()) return Drawn::unreadable;
  }
  return line ? Drawn::line : Drawn::point;
}

class HexReader {
 public:
  HexReader(std::string_view hex, Record& record) : hex_(hex), record_(record) {}

  Geometry read() {
    geometry_.drawn = read_part(false);
    if (!sound_ || (geometry_.drawn != Drawn::area && !hex_.empty())) geometry_.drawn = Drawn::unreadable;
    return geometry_;
  }

 private:
  std::uint64_t take(std::size_t bytes) {
    std::uint64_t bits = 0;
    const std::string_view digits = hex_.substr(0, 2 * bytes);
    sound_ = sound_ && digits.size() == 2 * bytes &&
             std::from_chars(digits.begin(), digits.end(), bits, 16).ptr == digits.end();
    hex_.remove_prefix(digits.size());
    return little_endian_ ? __builtin_bswap64(bits) >> (64 - (8 * bytes)) : bits;
  }

  double take_double() { return std::bit_cast<double>(take(sizeof(double))); }

  Drawn read_part(bool nested) {
    enum Kind { kPoint = 1, kLine, kPolygon, kPoints, kLines, kPolygons };
    little_endian_ = take(1) == 1;
    // PostGIS marks heights, measures and a coordinate system in the top bits, and ISO the first two in
    // thousands.
    const std::uint64_t type = take(4);
    const std::uint64_t thousands = (type & 0xffff) / 1000;
    const bool heights = (type >> 31 & 1) != 0 || thousands % 2 == 1;
    const bool measures = (type >> 30 & 1) != 0 || thousands >= 2;
    if ((type >> 29 & 1) != 0) geometry_.srid = static_cast<std::uint32_t>(take(4));
    const std::uint64_t kind = (type & 0xffff) % 1000;
    if (kind == kPolygon || kind == kPolygons) return Drawn::area;
    const bool several = kind == kPoints || kind == kLines;
    sound_ = sound_ && (several ? !nested : kind == kPoint || kind == kLine);
    for (std::uint64_t left = kind == kPoint ? 1 : take(4); left > 0 && sound_; --left) {
      if (several) {
        read_part(true);
        continue;
      }
      const geo::Point point{take_double(), take_double()};
      record_.add_point(point, heights ? take_double() : NAN);
      if (measures) take_double();
      sound_ = sound_ && std::isfinite(point.x + point.y);
    }
    if (kind == kLine) record_.end_part();
    return kind == kLine || kind == kLines ? Drawn::line : Drawn::point;
  }

  std::string_view hex_;
  Record& record_;
  Geometry geometry_;
  bool little_endian_ = false;
  bool sound_ = true;
};

}  // namespace

Geometry parse_geometry(std::string_view text, Record& record) {
  // Such as "LINESTRING EMPTY", or the "Polyline" of an exported attribute table.
  if (std::ranges::none_of(text, is_digit) && text.find_first_of("_@?~|") == std::string_view::npos)
    return {};
  Geometry found;
  if (const std::size_t open = text.find('('); open == std::string_view::npos) {
    found = HexReader(text.substr(text.starts_with("\\x") ? 2 : 0), record).read();
  } else {
    if (lowercase(text.substr(0, 5)) == "srid=") std::from_chars(text.begin() + 5, text.end(), found.srid);
    found.drawn = parse_text(text, open, record);
  }
  if (found.drawn == Drawn::line) record.end_line();
  if (found.drawn == Drawn::point && !record.geometry.empty()) record.geometry.resize(1);
  if (found.drawn > Drawn::line) record.geometry.clear();
  return found;
}

}  // namespace roadstar::formats
