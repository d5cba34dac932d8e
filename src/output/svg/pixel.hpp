#pragma once

#include <cmath>
#include <vector>

namespace roadstar::output {

// A position in a picture: x runs to the right and y down.
struct Pixel {
  double x = 0;
  double y = 0;
};

using Polyline = std::vector<Pixel>;

inline double distance(Pixel a, Pixel b) {
  return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

inline Pixel between(Pixel a, Pixel b, double fraction) {
  return {a.x + fraction * (b.x - a.x), a.y + fraction * (b.y - a.y)};
}

inline double length(const Polyline& line) {
  double sum = 0;
  for (std::size_t i = 1; i < line.size(); ++i) sum += distance(line[i - 1], line[i]);
  return sum;
}

// Calls visit(pixel, distance along the line) at the start, and then at most `step` apart.
template <class Visit>
void walk(const Polyline& line, double step, Visit visit) {
  if (!line.empty()) visit(line.front(), 0.0);
  double along = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const double span = distance(line[i - 1], line[i]);
    // A segment far longer than any picture is walked coarsely.
    const int steps = static_cast<int>(std::fmin(std::ceil(span / step), 4096));
    for (int k = 1; k <= steps; ++k)
      visit(between(line[i - 1], line[i], 1.0 * k / steps), along + span * k / steps);
    along += span;
  }
}

}  // namespace roadstar::output
