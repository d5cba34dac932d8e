#include "geo/outline.hpp"

#include <array>
#include <cstdlib>

#include "geo/distance.hpp"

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

  // The boundaries of each patch of samples that lie within the radius and are joined side to side.
  [[nodiscard]] std::vector<Polygon> polygons() const {
    std::vector<Polygon> all;
    std::vector<bool> seen(squares_.size());
    std::vector<std::uint8_t> traced(squares_.size());
    for (int first = 0; first < std::ssize(squares_); ++first) {
      if (seen[first] || !inside(first)) continue;
      // The patch's first sample is in its lowest row, so the ring below it is the outer one.
      Polygon& polygon = all.emplace_back(1, ring(first, kSouth, traced));
      seen[first] = true;
      for (std::vector<int> waiting{first}; !waiting.empty();) {
        const int sample = waiting.back();
        waiting.pop_back();
        for (int side = 0; side < 4; ++side) {
          const int next = sample + step(side);
          if (!inside(next) && (traced[sample] >> side & 1) == 0)
            polygon.push_back(ring(sample, side, traced));
          if (!inside(next) || seen[next]) continue;
          seen[next] = true;
          waiting.push_back(next);
        }
      }
    }
    return all;
  }

 private:
  static constexpr double kReach = kCellsPerRadius + 1;
  static constexpr int kSouth = 3;

  // East, north, west, south.
  [[nodiscard]] int step(int side) const { return std::array{1, width_, -1, -width_}[side % 4]; }
  [[nodiscard]] bool inside(int sample) const { return squares_[sample] < kCellsPerRadius * kCellsPerRadius; }
  [[nodiscard]] Point place(int sample) const {
    const auto [row, column] = std::div(sample, width_);
    return {1.0 * column, 1.0 * row};
  }

  void draw_short(Point a, Point b) {
    const Point along{b.x - a.x, b.y - a.y};
    const double inverse = 1 / std::max(along.x * along.x + along.y * along.y, 1e-12);
    for (int y = static_cast<int>(std::min(a.y, b.y) - kReach) + 1; y <= std::max(a.y, b.y) + kReach; ++y) {
      for (int x = static_cast<int>(std::min(a.x, b.x) - kReach) + 1; x <= std::max(a.x, b.x) + kReach; ++x) {
        const double t = std::clamp(((x - a.x) * along.x + (y - a.y) * along.y) * inverse, 0.0, 1.0);
        const Point gap{a.x + t * along.x - x, a.y + t * along.y - y};
        float& square = squares_[y * width_ + x];
        square = std::min(square, static_cast<float>(gap.x * gap.x + gap.y * gap.y));
      }
    }
  }

  // Walks with the inside on the left. Each corner lies strictly between two samples, so rings never meet.
  std::vector<Point> ring(int sample, int side, std::vector<std::uint8_t>& traced) const {
    std::vector<Point> corners;
    while ((traced[sample] >> side & 1) == 0) {
      traced[sample] |= 1 << side;
      const int outside = sample + step(side);
      const double near = std::sqrt(squares_[sample]);
      const double share = (kCellsPerRadius - near) / (std::sqrt(squares_[outside]) - near);
      corners.push_back(between(Surface::plane, place(sample), place(outside), std::clamp(share, 0.1, 0.9)));
      const int ahead = sample + step(side + 1);
      if (!inside(ahead)) {
        side = (side + 1) % 4;
      } else if (!inside(ahead + step(side))) {
        sample = ahead;
      } else {
        sample = ahead + step(side);
        side = (side + 3) % 4;
      }
    }
    corners.push_back(corners.front());
    return corners;
  }

  int width_, height_;
  std::vector<float> squares_;
};

double area(std::span<const Point> ring) {
  double twice = 0;
  for (std::size_t i = 1; i < ring.size(); ++i)
    twice += ring[i - 1].x * ring[i].y - ring[i].x * ring[i - 1].y;
  return std::abs(twice) / 2;
}

bool encloses(std::span<const Point> ring, Point p) {
  bool odd = false;
  for (std::size_t i = 1; i < ring.size(); ++i) {
    const Point a = ring[i - 1];
    const Point b = ring[i];
    if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x)) odd = !odd;
  }
  return odd;
}

// A hole with another patch in it stays, or the two would overlap.
void fill_small_holes(std::vector<Polygon>& polygons) {
  const auto is_small_and_empty = [&](const std::vector<Point>& hole) {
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
    box.include(frame.flatten(segment.from));
    box.include(frame.flatten(segment.to));
  }
  const double span = std::max(box.high.x - box.low.x, box.high.y - box.low.y);
  const double width = span > 0 ? span : block > 0 ? block : 1;
  const double cell = std::clamp(block / 2, kThinnest * width, kThickest * width) / kCellsPerRadius;
  const auto in_cells = [&](Point p) {
    const Point flat = frame.flatten(p);
    return Point{(flat.x - box.low.x) / cell + Field::kMargin, (flat.y - box.low.y) / cell + Field::kMargin};
  };

  Field field({(box.high.x - box.low.x) / cell, (box.high.y - box.low.y) / cell});
  for (const Segment& segment : segments) field.draw(in_cells(segment.from), in_cells(segment.to));
  auto polygons = field.polygons();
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
