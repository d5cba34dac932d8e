#pragma once

#include <span>
#include <string>
#include <vector>

#include "output/svg/canvas.hpp"

namespace roadstar::output {

// A row of colours under a drawing, with what they stand for.
struct Legend {
  std::string title;  // none for no legend
  std::string low, high;
  std::vector<std::string> colours;
};

struct Panel {
  Canvas canvas;
  std::string heading;
  std::string caption;
  Legend legend;
};

// The width for the view of a page with so many panels.
double panel_width(std::size_t panels);

// A whole SVG file: the title, the panels side by side, and the map's note and credit. All panels have one
// view.
std::string svg_page(std::string_view title, std::span<const Panel> panels);

}  // namespace roadstar::output
