#include "geo/distance.hpp"

#include <GeographicLib/Ellipsoid.hpp>
#include <GeographicLib/Geodesic.hpp>

namespace roadstar::geo {
namespace {

// Over a step this short the ellipsoid is flat to a few parts in a billion, and the radii of
// curvature give the length without solving the geodesic.
constexpr double kShortStepDegrees = 0.01;

Point metres_per_degree(double latitude) {
  const auto& wgs84 = GeographicLib::Ellipsoid::WGS84();
  const double cosine = std::cos(latitude * kRadiansPerDegree);
  const double flattening_term = 1 - wgs84.EccentricitySq() * (1 - cosine * cosine);
  const double across = wgs84.EquatorialRadius() * kRadiansPerDegree / std::sqrt(flattening_term);
  return {across * cosine, across * (1 - wgs84.EccentricitySq()) / flattening_term};
}

}  // namespace

double distance(Surface surface, Point a, Point b) {
  const double east = eastward(surface, a.x, b.x);
  const double north = b.y - a.y;
  if (surface == Surface::plane) return std::hypot(east, north);
  if (std::abs(east) + std::abs(north) < kShortStepDegrees) {
    const Point per = metres_per_degree((a.y + b.y) / 2);
    return std::sqrt(east * per.x * east * per.x + north * per.y * north * per.y);
  }
  double metres = 0;
  GeographicLib::Geodesic::WGS84().Inverse(a.y, a.x, b.y, b.x, metres);
  return metres;
}

double length(Surface surface, std::span<const Point> line) {
  double total = 0;
  for (std::size_t i = 1; i < line.size(); ++i) total += distance(surface, line[i - 1], line[i]);
  return total;
}

double bearing(Surface surface, Point from, Point to) {
  const Point step = LocalFrame(surface, from).flatten(to);
  const double degrees = std::atan2(step.x, step.y) / kRadiansPerDegree;
  return degrees < 0 ? degrees + 360 : degrees;
}

std::vector<Point> cut(Surface surface, std::span<const Point> line, double from, double to) {
  const double total = length(surface, line);
  std::vector<Point> part;
  double walked = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const double step = distance(surface, line[i - 1], line[i]);
    const auto at = [&](double fraction) {
      return between(surface, line[i - 1], line[i], step > 0 ? (fraction * total - walked) / step : 1);
    };
    const bool last = i + 1 == line.size();
    if (part.empty() && (walked + step > from * total || last)) part.push_back(at(from));
    if (!part.empty()) {
      const bool ends = walked + step >= to * total || last;
      part.push_back(ends && to < 1 ? at(to) : line[i]);
      if (ends) break;
    }
    walked += step;
  }
  return part;
}

Box widened(Surface surface, const Box& box, double margin) {
  if (box.empty()) return box;
  Point more{margin, margin};
  if (surface == Surface::earth) {
    more.y = margin / metres_per_degree(0).y;
    const double polemost = std::min(std::max(-box.low.y, box.high.y) + more.y, 90.0);
    more.x = std::min(margin / metres_per_degree(polemost).x, 180.0);
  }
  return {{box.low.x - more.x, box.low.y - more.y}, {box.high.x + more.x, box.high.y + more.y}};
}

LocalFrame::LocalFrame(Surface surface, Point origin) : surface_(surface), origin_(origin) {
  if (surface == Surface::plane) return;
  const Point per = metres_per_degree(origin.y);
  other_x_ -= std::copysign(360.0, origin.x);
  per_x_ = per.x;
  per_y_ = per.y;
}

}  // namespace roadstar::geo
