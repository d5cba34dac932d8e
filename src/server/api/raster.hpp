#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "geo/point.hpp"

namespace roadstar::server::api {

// A transparent square picture of smooth lines, in up to four inks.
class Raster {
 public:
  static constexpr int kSide = 512;
  using Colour = std::array<std::uint8_t, 3>;
  using Palette = std::array<Colour, 4>;

  // A later ink covers an earlier one. A line thinner than a pixel is paler instead.
  void draw(geo::Point a, geo::Point b, double width, int ink);
  [[nodiscard]] std::string png(const Palette& palette) const;

 private:
  // The rows of a PNG: each has a byte for its filter, and then an ink and an opacity for each pixel.
  std::vector<std::uint8_t> rows_ = std::vector<std::uint8_t>(std::size_t{kSide} * (kSide + 1));
};

}  // namespace roadstar::server::api
