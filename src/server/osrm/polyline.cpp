#include "server/osrm/polyline.hpp"

namespace roadstar::server::osrm {
namespace {

constexpr int kBits = 5;
constexpr unsigned kMore = 1U << kBits;
constexpr unsigned kFirstCharacter = 63;
constexpr int kMostCharacters = 7;

char* put(char* out, std::int64_t step) {
  auto bits = static_cast<std::uint64_t>(step < 0 ? -2 * step - 1 : 2 * step);
  for (; bits >= kMore; bits >>= kBits) *out++ = static_cast<char>(kFirstCharacter + kMore + bits % kMore);
  const char last = static_cast<char>(kFirstCharacter + bits);
  *out++ = last;
  if (last == '\\') *out++ = last;
  return out;
}

std::optional<std::int64_t> take(std::string_view& text) {
  std::int64_t bits = 0;
  for (int i = 0; i < kMostCharacters && !text.empty(); ++i) {
    const unsigned chunk = static_cast<unsigned char>(text.front()) - kFirstCharacter;
    if (chunk >= 2 * kMore) break;
    text.remove_prefix(1);
    bits |= std::int64_t{chunk % kMore} << (kBits * i);
    if (chunk < kMore) return bits % 2 == 1 ? -(bits + 1) / 2 : bits / 2;
  }
  return std::nullopt;
}

// The inner point that is farthest from the segment between the ends, or 0 if none is beyond the tolerance.
std::size_t farthest(std::span<const geo::Point> line, double tolerance) {
  const geo::Point start = line.front();
  const geo::Point step{line.back().x - start.x, line.back().y - start.y};
  const double squared_length = step.x * step.x + step.y * step.y;
  const double inverse = squared_length > 0 ? 1 / squared_length : 0;
  double most = tolerance * tolerance;
  std::size_t found = 0;
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    const geo::Point p{line[i].x - start.x, line[i].y - start.y};
    const double along = std::clamp((p.x * step.x + p.y * step.y) * inverse, 0.0, 1.0);
    const geo::Point off{p.x - along * step.x, p.y - along * step.y};
    if (const double squared = off.x * off.x + off.y * off.y; squared > most) {
      most = squared;
      found = i;
    }
  }
  return found;
}

}  // namespace

void append_polyline(std::string& out, std::span<const geo::Point> line, double scale) {
  const std::size_t start = out.size();
  out.resize(start + line.size() * 2 * (kMostCharacters + 1));
  char* end = out.data() + start;
  std::int64_t lat = 0;
  std::int64_t lon = 0;
  for (const geo::Point point : line) {
    const std::int64_t next_lat = rounded(point.y * scale);
    const std::int64_t next_lon = rounded(point.x * scale);
    end = put(put(end, next_lat - lat), next_lon - lon);
    lat = next_lat;
    lon = next_lon;
  }
  out.resize(end - out.data());
}

std::optional<std::vector<geo::Point>> decode_polyline(std::string_view text, double scale) {
  std::vector<geo::Point> line;
  for (std::int64_t lat = 0, lon = 0; !text.empty();) {
    const auto north = take(text);
    const auto east = take(text);
    if (!north || !east) return std::nullopt;
    line.push_back({static_cast<double>(lon += *east) / scale, static_cast<double>(lat += *north) / scale});
  }
  return line;
}

// Douglas and Peucker's method.
void append_simplified(std::span<const geo::Point> line, double tolerance, std::vector<geo::Point>& out) {
  if (out.empty()) out.push_back(line.front());
  std::vector<std::size_t> ends{line.size() - 1};
  for (std::size_t first = 0; !ends.empty();) {
    if (const std::size_t inner = farthest(line.subspan(first, ends.back() - first + 1), tolerance)) {
      ends.push_back(first + inner);
    } else {
      out.push_back(line[first = ends.back()]);
      ends.pop_back();
    }
  }
}

}  // namespace roadstar::server::osrm
