#include "formats/mapping/wkt.hpp"

#include <charconv>

#include "base/text.hpp"

namespace roadstar::formats {
namespace {

bool take_number(std::string_view& text, double& value) {
  while (!text.empty() && text[0] == ' ') text.remove_prefix(1);
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  text = {end, text.end()};
  return error == std::errc() && std::isfinite(value);
}

bool take_points(std::string_view text, bool line, std::vector<geo::Point>& points) {
  while (!text.empty()) {
    if (text[0] == ')' && line) end_part(points);
    if (static_cast<unsigned char>(text[0]) <= ' ' || text[0] == '(' || text[0] == ')' || text[0] == ',') {
      text.remove_prefix(1);
      continue;
    }
    geo::Point& point = points.emplace_back();
    if (!take_number(text, point.x) || !take_number(text, point.y)) return false;
    // Heights and measures are of no use.
    while (!text.empty() && text[0] != ',' && text[0] != ')') text.remove_prefix(1);
  }
  if (line) end_line(points);
  return !points.empty();
}

}  // namespace

void end_part(std::vector<geo::Point>& points) {
  if (points.empty() || !points.back().known()) return;
  if (points.size() == 1 || !points[points.size() - 2].known()) return points.pop_back();
  points.emplace_back();
}

void end_line(std::vector<geo::Point>& points) {
  end_part(points);
  if (!points.empty()) points.pop_back();
}

Drawn parse_wkt(std::string_view text, std::vector<geo::Point>& points) {
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos) return Drawn::nothing;
  const std::string kind = lowercase(text.substr(0, open));
  if (kind.find("polygon") != std::string::npos) return Drawn::area;
  const bool line = kind.find("linestring") != std::string::npos;
  if ((line || kind.find("point") != std::string::npos) && take_points(text.substr(open), line, points)) {
    if (!line) points.resize(1);
    return line ? Drawn::line : Drawn::point;
  }
  points.clear();
  return Drawn::nothing;
}

}  // namespace roadstar::formats
