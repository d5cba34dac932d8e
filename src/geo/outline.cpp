
#include "geo/distance.hpp"
#include "geo/planar.hpp"

namespace roadstar::geo {
namespace {

// The half-width of the area along a road, as a share of the whole's width: it must show, and not bridge
// bays.
constexpr double kThinnest = 0.004;
constexpr double kThickest = 0.04;
constexpr double kCellsPerRadius = 2;
// Holes below this area, in squared radii, are blocks and fields.
constexpr double kSmallestHole = 50;

// The distance to the nearest segment, sampled on a grid with a clear margin. Lengths are in cells.
class Field {
 public:
  explicit Field(Point size)
      : width_(static_cast<int>(size.x) + 2 * kMargin + 1),
        height_(static_cast<int>(size.y) + 2 * kMargin + 1),
        squares_(static_cast<std::size_t>(width_) * height_, kReach * kReach) {}

  static constexpr int kMargin = 6;

  void draw(Point a, Point b) {
    // In pieces, so that a long diagonal does not visit its whole box.
    const int pieces = static_cast<int>(std::max(std::abs(b.x - a.x), std::abs(b.y - a.y)) / 8) + 1;
    for (int i = 0; i < pieces; ++i)
      draw_short(between(Surface::plane, a, b, 1.0 * i / pieces),
                 between(Surface::plane, a, b, (i + 1.0) / pieces));
  }

  [[nodiscard]] std::vector<Polygon> within_radius() && {
    for (float& sample : squares_) sample = static_cast<float>(kCellsPerRadius) - std::sqrt(sample);
    return positive_patches(squares_, width_);
  }

 private:
  static constexpr double kReach = kCellsPerRadius + 1;

  void draw_short(Point a, Point b) {
    const Point along{b.x - a.x, b.y - a.y};
    for (int y = static_cast<int>(std::min(a.y, b.y) - kReach) + 1; y <= std::max(a.y, b.y) + kReach; ++y) {
      for (int x = static_cast<int>(std::min(a.x, b.x) - kReach) + 1; x <= std::max(a.x, b.x) + kReach; ++x) {
        float& square = squares_[y * width_ + x];
        square = std::min(square, static_cast<float>(foot_of({1.0 * x, 1.0 * y}, a, along).squared_distance));
      }
    }
  }

  int width_, height_;
  std::vector<float> squares_;
};

// A hole with another patch in it stays, or the two would overlap.
void fill_small_holes(std::vector<Polygon>& polygons) {
  const auto is_small_and_empty = [&](const Ring& hole) {
    return area(hole) < kSmallestHole * kCellsPerRadius * kCellsPerRadius &&
           std::ranges::none_of(
               polygons, [&](const Polygon& other) { return encloses(hole, other.front().front()); });
  };
  for (Polygon& polygon : polygons)
    polygon.erase(std::remove_if(polygon.begin() + 1, polygon.end(), is_small_and_empty), polygon.end());
}

}  // namespace

std::vector<Polygon> outline(Surface surface, std::span<const Segment> segments, double block) {
  if (segments.empty()) return {};
  const LocalFrame frame(surface, segments.front().from);
  Box box;
  for (const Segment& segment : segments) {
    const auto [from, to] = frame.flatten(segment.from, segment.to);
    box.include(from);
    box.include(to);
  }
  const double span = std::max(box.high.x - box.low.x, box.high.y - box.low.y);
  const double width = span > 0 ? span : block > 0 ? block : 1;
  const double cell = std::clamp(block / 2, kThinnest * width, kThickest * width) / kCellsPerRadius;
  const auto in_cells = [&](Point flat) {
    return Point{(flat.x - box.low.x) / cell + Field::kMargin, (flat.y - box.low.y) / cell + Field::kMargin};
  };

  Field field({(box.high.x - box.low.x) / cell, (box.high.y - box.low.y) / cell});
  for (const Segment& segment : segments) {
    const auto [from, to] = frame.flatten(segment.from, segment.to);
    field.draw(in_cells(from), in_cells(to));
  }
  auto polygons = std::move(field).within_radius();
  fill_small_holes(polygons);

  // Digits far below a cell would only lengthen the output.
  const double degree = surface == Surface::earth ? 112'000 : 1;
  const double precision = std::pow(10, std::ceil(std::log10(1000 * degree / cell)));
  for (Polygon& polygon : polygons) {
    for (auto& ring : polygon) {
      for (Point& p : ring) {
        p = frame.unflatten(
            {(p.x - Field::kMargin) * cell + box.low.x, (p.y - Field::kMargin) * cell + box.low.y});
        p = {std::round(p.x * precision) / precision, std::round(p.y * precision) / precision};
      }
    }
  }
  return polygons;
}

}  // namespace roadstar::geo
