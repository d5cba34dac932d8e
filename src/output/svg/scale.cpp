#include "output/svg/scale.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace roadstar::output {

double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

std::string ramp_colour(double share, double brightness) {
  constexpr std::array<std::array<double, 3>, 5> kStops = {
      {{74, 42, 130}, {48, 104, 176}, {26, 156, 150}, {110, 190, 84}, {236, 190, 32}}};
  const double place = std::clamp(share, 0.0, 1.0) * (kStops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), kStops.size() - 2);
  std::string colour = "#";
  for (std::size_t part = 0; part < 3; ++part) {
    colour += fmt::format(
        "{:02x}",
        std::lround(brightness * std::lerp(kStops[stop][part], kStops[stop + 1][part], place - stop)));
  }
  return colour;
}

}  // namespace roadstar::output
