#include "server/api/square.hpp"

namespace roadstar::server::api {
namespace {

constexpr double kLastLatitude = 85.0511287798;

}  // namespace

geo::Box extent_of(const RoadMap& map) {
  geo::Box box = map.road_tree().extent();
  if (!box.empty()) return box;
  for (const NodeId node : map.nodes()) box.include(map.point(node));
  return box;
}

Square::Square(const RoadMap& map) : on_earth_(map.surface() == geo::Surface::earth) {
  if (on_earth_) return;
  const geo::Box box = extent_of(map);
  if (box.empty()) return;
  centre_ = box.centre();
  const double longest = std::max(box.high.x - box.low.x, box.high.y - box.low.y);
  if (longest > 0) side_ = 2 * longest;
}

geo::Point Square::project(geo::Point point) const {
  if (on_earth_) {
    const double sine = std::sin(std::clamp(point.y, -kLastLatitude, kLastLatitude) * geo::kRadiansPerDegree);
    point.y = std::log((1 + sine) / (1 - sine)) / (2 * geo::kRadiansPerDegree);
  }
  return {0.5 + (point.x - centre_.x) / side_, 0.5 - (point.y - centre_.y) / side_};
}

geo::Point Square::unproject(geo::Point point) const {
  const double y = centre_.y + (0.5 - point.y) * side_;
  return {centre_.x + (point.x - 0.5) * side_,
          on_earth_ ? std::atan(std::sinh(y * geo::kRadiansPerDegree)) / geo::kRadiansPerDegree : y};
}

}  // namespace roadstar::server::api
