#include "server/api/raster.hpp"

#include <zlib.h>

#include <new>

namespace roadstar::server::api {
namespace {

constexpr int kShades = 64;

void append_big_endian(std::string& out, std::uint64_t number) {
  for (int shift = 24; shift >= 0; shift -= 8) out += static_cast<char>(number >> shift);
}

void append_chunk(std::string& out, std::string_view type, std::string_view data) {
  append_big_endian(out, data.size());
  const std::size_t start = out.size();
  out.append(type).append(data);
  append_big_endian(out, crc32_z(0, reinterpret_cast<const Bytef*>(&out[start]), out.size() - start));
}

// The pixels, as a closed range, whose numbers lie between the two.
std::pair<int, int> pixels_between(double low, double high) {
  constexpr double kEnd = Raster::kSide;
  return {static_cast<int>(std::clamp(low + 1, 0.0, kEnd)),
          static_cast<int>(std::clamp(high + 1, 0.0, kEnd)) - 1};
}

}  // namespace

void Raster::draw(geo::Point a, geo::Point b, double width, int ink) {
  const double reach = std::max(width, 1.0) / 2 + 0.5;
  const double strength = std::min(width, 1.0) * (kShades - 1);
  const geo::Point step{b.x - a.x, b.y - a.y};
  const auto x_at = [&](double y, double otherwise) {
    return a.x + step.x * (step.y == 0 ? otherwise : std::clamp((y - a.y) / step.y, 0.0, 1.0));
  };
  const auto [top, bottom] = pixels_between(std::min(a.y, b.y) - reach, std::max(a.y, b.y) + reach);
  for (int y = top; y <= bottom; ++y) {
    const auto [least, most] = std::minmax({x_at(y - reach, 0), x_at(y + reach, 1)});
    const auto [left, right] = pixels_between(least - reach, most + reach);
    for (int x = left; x <= right; ++x) {
      const double off = std::sqrt(geo::foot_of({1.0 * x, 1.0 * y}, a, step).squared_distance);
      const double cover = std::clamp(reach - off, 0.0, 1.0);
      const int shade = static_cast<int>(cover * strength);
      std::uint8_t& pixel = rows_[y * (kSide + 1) + 1 + x];
      const int old_ink = pixel / kShades;
      const int old_shade = pixel % kShades;
      const bool covers = ink > old_ink ? 2 * shade > old_shade : shade > 2 * old_shade;
      pixel = (covers ? ink : old_ink) * kShades + std::max(shade, old_shade);
    }
  }
}

std::string Raster::png(const Palette& palette) const {
  using namespace std::string_view_literals;
  std::string header;
  append_big_endian(header, kSide);
  append_big_endian(header, kSide);
  header += "\x08\x03\0\0\0"sv;  // eight bits a pixel, from a palette
  std::string colours;
  std::string opacities;
  for (const Colour& colour : palette) {
    for (int shade = 0; shade < kShades; ++shade) {
      colours.append(colour.begin(), colour.end());
      opacities += static_cast<char>(shade * UINT8_MAX / (kShades - 1));
    }
  }
  uLongf size = compressBound(rows_.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, rows_.data(), rows_.size(), Z_BEST_SPEED) !=
      Z_OK)
    throw std::bad_alloc();
  packed.resize(size);

  std::string out = "\x89PNG\r\n\x1a\n";
  append_chunk(out, "IHDR", header);
  append_chunk(out, "PLTE", colours);
  append_chunk(out, "tRNS", opacities);
  append_chunk(out, "IDAT", packed);
  append_chunk(out, "IEND", "");
  return out;
}

}  // namespace roadstar::server::api
