#include "output/svg/road_layer.hpp"

#include <algorithm>
#include <unordered_set>

#include "output/svg/elements.hpp"

namespace roadstar::output {
namespace {

constexpr std::size_t kMostSegments = 150'000;
constexpr int kMainRoad = 5;  // by Road::importance

// Of the segments that join the same two cells of a grid, draws only the first.
class Thinner {
 public:
  explicit Thinner(double grid) : grid_(grid), minor_(grid / 4), main_(grid / 4), ferries_(grid / 4) {}

  [[nodiscard]] bool full() const { return drawn_.size() > kMostSegments; }

  void add(const Road& road, const Polyline& line) {
    PathData& path = road.has(Road::kFerry) ? ferries_ : road.importance >= kMainRoad ? main_ : minor_;
    Pixel kept = line.front();
    for (const Pixel& pixel : line) {
      if (distance(kept, pixel) < 2 && &pixel != &line.back()) continue;
      if (is_new(kept, pixel)) {
        path.move_to(kept);
        path.line_to(pixel);
        ink_ += distance(kept, pixel);
      }
      kept = pixel;
    }
  }

  // The more road there is, the finer the pen.
  [[nodiscard]] std::string elements(double area) const {
    const double width = std::clamp(0.07 * area / std::max(ink_, 1.0), 0.45, 2.0);
    return ferries_.element("#b3cbe0", width) + minor_.element("#b8bcc2", width) +
           main_.element("#a5aab1", 1.7 * width);
  }

 private:
  // Sixteen bits each way span the view many times over.
  [[nodiscard]] std::uint64_t cell_of(Pixel pixel) const {
    return (std::lround(pixel.x / grid_) & 0xffff) << 16 | (std::lround(pixel.y / grid_) & 0xffff);
  }

  bool is_new(Pixel from, Pixel to) {
    const std::uint64_t a = cell_of(from);
    const std::uint64_t b = cell_of(to);
    return a != b && drawn_.insert(std::min(a, b) << 32 | std::max(a, b)).second;
  }

  double grid_;
  PathData minor_, main_, ferries_;
  std::unordered_set<std::uint64_t> drawn_;
  double ink_ = 0;
};

}  // namespace

std::string road_layer(const MapView& view) {
  for (double grid = 0.5;; grid *= 1.5) {
    Thinner thinner(grid);
    view.for_each_road([&](RoadId id, const Polyline& line) {
      if (!thinner.full()) thinner.add(view.map().road(id), line);
    });
    if (!thinner.full()) return thinner.elements(view.width() * view.height());
  }
}

}  // namespace roadstar::output
