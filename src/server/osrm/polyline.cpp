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

}  // namespace roadstar::server::osrm
