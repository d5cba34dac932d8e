#pragma once

#include <string>
#include <string_view>

#include "output/svg/pixel.hpp"

// The few SVG elements that pictures are made of.

namespace roadstar::output {

// Path data in short relative steps, rounded to a grid.
class PathData {
 public:
  explicit PathData(double grid = 0.1) : grid_(grid) {}

  void move_to(Pixel pixel);
  void line_to(Pixel pixel);
  // Without the points that lie within `tolerance` of the last one kept.
  void add(const Polyline& line, double tolerance = 1);
  // With round caps this is a disc.
  void dot(Pixel pixel);

  // Stroked with round caps and joins, and filled only if `more` attributes say so.
  [[nodiscard]] std::string element(std::string_view colour, double width, std::string_view more = "") const;

 private:
  bool step(char command, Pixel to);

  double grid_;
  long x_ = 0;
  long y_ = 0;
  std::string data_;
};

struct Font {
  double size = 12;
  std::string_view colour = "#22272e";
  bool bold = false;

  // An estimate, on the wide side.
  [[nodiscard]] double width_of(std::string_view text) const;
};

// `at` is on the baseline, at the "start", "middle" or "end" of the text.
std::string text_element(Pixel at, std::string_view text, const Font& font,
                         std::string_view anchor = "start");

// The least of 1, 2, 5, 10, 20, ... (or 0.5, 0.2, ...) that is not below a positive number.
double round_step(double least);

// From dark violet at 0 through teal to yellow at 1; it gets lighter all the way, so it reads in grey too.
std::string ramp_colour(double share, double brightness = 1);

}  // namespace roadstar::output
