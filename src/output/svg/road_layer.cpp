#include <algorithm>
#include <memory_resource>
#include <unordered_set>

#include "output/svg/canvas.hpp"
#include "output/svg/elements.hpp"

namespace roadstar::output {
namespace {

constexpr std::size_t kMostSegments = 150'000;
constexpr int kMainRoad = 5;  // by Road::importance

enum Pen { kFerryPen, kMinorPen, kMainPen };

struct Stroke {
  Pixel from, to;
  Pen pen;
};

std::vector<Stroke> strokes_of(const MapView& view) {
  std::vector<Stroke> strokes;
  view.for_each_road([&](RoadId id, const Polyline& line) {
    const Road& road = view.map().road(id);
    const Pen pen = road.has(Road::kFerry) ? kFerryPen : road.importance >= kMainRoad ? kMainPen : kMinorPen;
    Pixel kept = line.front();
    for (const Pixel& pixel : line) {
      if (distance(kept, pixel) >= 2 || &pixel == &line.back())
        strokes.push_back({std::exchange(kept, pixel), pixel, pen});
    }
  });
  return strokes;
}

// Of the strokes that join the same two cells of a grid, keeps only the first. It gives up past the limit.
std::vector<Stroke> thinned(std::span<const Stroke> strokes, double grid) {
  // Sixteen bits each way span the view many times over.
  const auto cell_of = [&](Pixel pixel) -> std::uint64_t {
    return (std::lrint(pixel.x / grid) & 0xffff) << 16 | (std::lrint(pixel.y / grid) & 0xffff);
  };
  std::pmr::monotonic_buffer_resource memory;
  std::pmr::unordered_set<std::uint64_t> drawn(std::min(strokes.size(), kMostSegments), &memory);
  std::vector<Stroke> kept;
  for (const Stroke& stroke : strokes) {
    const auto [a, b] = std::minmax({cell_of(stroke.from), cell_of(stroke.to)});
    if (a != b && drawn.insert(a << 32 | b).second) kept.push_back(stroke);
    if (kept.size() > kMostSegments) break;
  }
  return kept;
}

std::string drawn(std::span<const Stroke> strokes, double grid, double area) {
  std::vector<PathData> paths(kMainPen + 1, PathData(grid / 4));
  double ink = 0;
  for (const auto& [from, to, pen] : strokes) {
    paths[pen].move_to(from);
    paths[pen].line_to(to);
    ink += distance(from, to);
  }
  // The more road there is, the finer the pen.
  const double width = std::clamp(0.07 * area / std::max(ink, 1.0), 0.45, 2.0);
  return paths[kFerryPen].element("#b3cbe0", width) + paths[kMinorPen].element("#b8bcc2", width) +
         paths[kMainPen].element("#a5aab1", 1.7 * width);
}

}  // namespace

std::string road_layer(const MapView& view) {
  const std::vector<Stroke> strokes = strokes_of(view);
  for (double grid = 0.5;; grid *= 1.5) {
    const std::vector<Stroke> kept = thinned(strokes, grid);
    if (kept.size() <= kMostSegments) return drawn(kept, grid, view.width() * view.height());
  }
}

}  // namespace roadstar::output
