#include "output/svg/elements.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "output/syntax/escape.hpp"

namespace roadstar::output {

bool PathData::step(char command, Pixel to) {
  const long x = std::lround(to.x / grid_);
  const long y = std::lround(to.y / grid_);
  if (x == x_ && y == y_ && !data_.empty()) return false;
  data_.append(1, command).append(std::to_string(x - x_)).append(1, ' ').append(std::to_string(y - y_));
  x_ = x;
  y_ = y;
  return true;
}

void PathData::move_to(Pixel pixel) { step('m', pixel); }

void PathData::line_to(Pixel pixel) { step('l', pixel); }

void PathData::add(const Polyline& line, double tolerance) {
  if (line.empty()) return;
  Pixel kept = line.front();
  // Each line is a subpath of its own, so that it can be filled.
  if (!step('m', kept)) data_ += "m0 0";
  for (const Pixel pixel : line) {
    if (distance(kept, pixel) >= tolerance) line_to(kept = pixel);
  }
  line_to(line.back());
}

void PathData::dot(Pixel pixel) {
  move_to(pixel);
  data_ += "h0";
}

std::string PathData::element(std::string_view colour, double width, std::string_view more) const {
  if (data_.empty()) return "";
  return fmt::format(R"svg(<path transform="scale({:g})" stroke="{}" stroke-width="{:.2f}" {} d="{}"/>)svg"
                     "\n",
                     grid_, colour, width / grid_, more, data_);
}

double Font::width_of(std::string_view text) const {
  return display_width(text) * size * (bold ? 0.66 : 0.58);
}

std::string text_element(Pixel at, std::string_view text, const Font& font, std::string_view anchor) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" fill="{}" text-anchor="{}"{}>{}</text>)"
                     "\n",
                     at.x, at.y, font.size, font.colour, anchor, font.bold ? R"( font-weight="bold")" : "",
                     xml_escaped(text));
}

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
