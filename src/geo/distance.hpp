#pragma once

#include <span>
#include <vector>

#include "geo/point.hpp"

namespace roadstar::geo {

// Along the WGS84 geodesic, or straight across the plane.
double distance(Surface surface, Point a, Point b);
double length(Surface surface, std::span<const Point> line);

// Degrees clockwise from north, from 0 to 360.
double bearing(Surface surface, Point from, Point to);

// Whether a bearing lies strictly between two others, on the side where `avoided` does not.
inline bool in_sector(double bearing, double first, double last, double avoided) {
  const auto clockwise = [&](double to) { return std::fmod(to - first + 720, 360); };
  const bool before_last = clockwise(bearing) < clockwise(last);
  return bearing != first && bearing != last && before_last != (clockwise(avoided) < clockwise(last));
}

// The part of a line between two fractions of its length.
std::vector<Point> cut(Surface surface, std::span<const Point> line, double from, double to);

// With room for all that is within `margin` of it.
Box widened(Surface surface, const Box& box, double margin);

// Flat coordinates in metres around one point: exact there, and good for some kilometres.
class LocalFrame {
 public:
  LocalFrame(Surface surface, Point origin);

  [[nodiscard]] Point flatten(Point p) const {
    return {eastward(surface_, origin_.x, p.x) * per_x_, (p.y - origin_.y) * per_y_};
  }
  // In one piece, even on the far side of the earth.
  [[nodiscard]] std::pair<Point, Point> flatten(Point a, Point b) const {
    const Point start = flatten(a);
    return {start, {start.x + eastward(surface_, a.x, b.x) * per_x_, flatten(b).y}};
  }
  // The longitude may pass 180, so that a shape over the antimeridian stays in one piece.
  [[nodiscard]] Point unflatten(Point p) const {
    return {origin_.x + p.x / per_x_, origin_.y + p.y / per_y_};
  }
  [[nodiscard]] double squared_distance(const Box& box) const {
    const auto gap = [](double low, double high, double at) {
      return std::max(std::max(low - at, at - high), 0.0);
    };
    const double east =
        std::min(gap(box.low.x, box.high.x, origin_.x), gap(box.low.x, box.high.x, other_x_)) * per_x_;
    const double north = gap(box.low.y, box.high.y, origin_.y) * per_y_;
    return east * east + north * north;
  }

  // The point of the segment that is nearest to the origin.
  [[nodiscard]] Foot foot(Point a, Point b) const {
    return foot_of({0, 0}, flatten(a), {eastward(surface_, a.x, b.x) * per_x_, (b.y - a.y) * per_y_});
  }

 private:
  Surface surface_;
  Point origin_;
  double other_x_ = origin_.x;  // on the earth, the same longitude as seen from over the antimeridian
  double per_x_ = 1;
  double per_y_ = 1;
};

}  // namespace roadstar::geo
