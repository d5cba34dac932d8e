#include "geo/positions.hpp"

#include <GeographicLib/Geocentric.hpp>
#include <array>

namespace roadstar::geo {

Positions Positions::of(Surface surface, std::span<const Point> points,
                        std::span<const std::uint32_t> order) {
  const auto& wgs84 = GeographicLib::Geocentric::WGS84();
  const double squeeze = 1 - wgs84.Flattening();
  std::vector<std::array<double, 3>> exact(points.size());
  double reach = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    auto& [x, y, z] = exact[i] = {points[i].x, points[i].y, 0};
    if (surface == Surface::earth) {
      wgs84.Forward(points[i].y, points[i].x, 0, x, y, z);
      x *= squeeze;
      y *= squeeze;
    }
    for (int axis = 0; axis < 3; ++axis) reach = std::max(reach, std::abs(exact[i][axis] - exact[0][axis]));
  }

  const double step = std::max(reach / kReach, 1e-100);
  std::vector<Vector> vectors(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    const auto steps = [&](int axis) {
      return static_cast<std::int32_t>(std::lrint((exact[order[i]][axis] - exact[0][axis]) / step));
    };
    vectors[i] = {steps(0), steps(1), steps(2)};
  }
  // Within this many metres of the first point, a chord is within 0.3% of its arc.
  constexpr double kNearlyFlat = 500e3;
  const bool curved = surface == Surface::earth && reach > kNearlyFlat;
  return {std::move(vectors), step, curved ? step / (2 * wgs84.EquatorialRadius() * squeeze) : 0};
}

}  // namespace roadstar::geo
