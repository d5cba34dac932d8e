#include "output/svg/map_view.hpp"

#include <algorithm>

#include "map/geometry/sketch.hpp"

namespace roadstar::output {
namespace {

constexpr double kEarthRadius = 6'371'000;

}  // namespace

void Focus::include(const Route& route) {
  for (const Location* end : {&route.from, &route.to}) {
    if (end->at_node()) nodes.push_back(end->node);
    if (!end->at_node()) points.push_back(end->point);
  }
  if (route.map->has_points()) std::ranges::copy(route.line(), std::back_inserter(points));
  for (const Route& other : route.alternatives) include(other);
}

MapView::MapView(const RoadMap& map, Focus focus, double width)
    : map_(&map), on_earth_(map.has_points() && map.surface() == geo::Surface::earth), width_(width) {
  if (!map.has_points()) {
    layout_ = lay_out(map);
    focus.points = layout_;
  }
  for (std::uint32_t node = 0; small() && node < map.node_count(); ++node)
    focus.nodes.push_back(NodeId{node});
  for (const NodeId node : focus.nodes) focus.points.push_back(point_of(node));
  std::erase_if(focus.points, [](geo::Point point) { return !point.known(); });
  if (on_earth_) aim_at(focus.points);
  fit(focus.points);
}

void MapView::aim_at(const std::vector<geo::Point>& points) {
  double x = 0;
  double y = 0;
  double z = 0;
  for (const geo::Point point : points) {
    x += std::cos(point.y * geo::kRadiansPerDegree) * std::cos(point.x * geo::kRadiansPerDegree);
    y += std::cos(point.y * geo::kRadiansPerDegree) * std::sin(point.x * geo::kRadiansPerDegree);
    z += std::sin(point.y * geo::kRadiansPerDegree);
  }
  const double latitude = std::atan2(z, std::hypot(x, y));
  longitude_ = std::atan2(y, x);
  sine_ = std::sin(latitude);
  cosine_ = std::cos(latitude);
}

void MapView::fit(const std::vector<geo::Point>& points) {
  geo::Box box;
  for (const geo::Point point : points) box.include(project(point));
  if (box.empty()) box.include({0, 0});
  const double lone_point = on_earth_ ? 1000 : 1;
  const double extent = std::max(box.high.x - box.low.x, box.high.y - box.low.y);
  const double least = extent > 0 ? extent / 1000 : lone_point;
  const double across = std::max(box.high.x - box.low.x, least);
  const double down = std::max(box.high.y - box.low.y, least);
  const double margin = 24 + width_ / 20;
  scale_ = std::min((width_ - 2 * margin) / across, (std::max(0.9 * width_, 640.0) - 2 * margin) / down);
  height_ = std::round(std::max(down * scale_ + 2 * margin, width_ / 2));
  middle_ = box.centre();
}

geo::Point MapView::project(geo::Point point) const {
  if (!on_earth_) return point;
  const double sine = std::sin(point.y * geo::kRadiansPerDegree);
  const double cosine = std::cos(point.y * geo::kRadiansPerDegree);
  const double turn = point.x * geo::kRadiansPerDegree - longitude_;
  const double east = cosine * std::sin(turn);
  const double north = cosine_ * sine - sine_ * cosine * std::cos(turn);
  const double up = sine_ * sine + cosine_ * cosine * std::cos(turn);
  const double aside = std::sqrt(east * east + north * north);
  const double stretch = kEarthRadius * (aside > 0 ? std::atan2(aside, up) / aside : 1);
  return {east * stretch, north * stretch};
}

std::optional<double> MapView::metres_per_pixel() const {
  return on_earth_ ? std::optional(1 / scale_) : std::nullopt;
}

Pixel MapView::pixel(geo::Point point) const {
  const geo::Point flat = project(point);
  // The clamp keeps a stray far-off point within what integer pixels can hold.
  const auto near = [](double offset) { return std::clamp(offset, -1e8, 1e8); };
  return {width_ / 2 + near((flat.x - middle_.x) * scale_),
          height_ / 2 - near((flat.y - middle_.y) * scale_)};
}

Polyline MapView::line(const Route& route) const {
  Polyline line;
  if (layout_.empty()) {
    for (const geo::Point point : route.line()) {
      if (point.known()) line.push_back(pixel(point));
    }
  } else {
    for (const Waypoint& waypoint : waypoints(route)) line.push_back(pixel(waypoint.node));
  }
  return line;
}

geo::Box MapView::surroundings() const {
  const geo::Point half{width_ / 2 / scale_, height_ / 2 / scale_};
  if (!on_earth_) return {{middle_.x - half.x, middle_.y - half.y}, {middle_.x + half.x, middle_.y + half.y}};
  // The view lies within a circle around the projection's centre.
  const double radius = std::hypot(std::abs(middle_.x) + half.x, std::abs(middle_.y) + half.y) / kEarthRadius;
  const double latitude = std::atan2(sine_, cosine_);
  const bool holds_pole = std::abs(latitude) + radius >= std::numbers::pi / 2;
  const double across = holds_pole ? std::numbers::pi : std::asin(std::sin(radius) / cosine_);
  const auto corner = [&](int side) {
    return geo::Point{(longitude_ + side * across) / geo::kRadiansPerDegree,
                      (latitude + side * radius) / geo::kRadiansPerDegree};
  };
  return {corner(-1), corner(1)};
}

void MapView::for_each_road(const std::function<void(RoadId, const Polyline&)>& visit) const {
  constexpr double kSpeckPixels = 2;
  if (!layout_.empty()) {
    for (const RoadId road : map_->roads())
      visit(road, {pixel(map_->road(road).from), pixel(map_->road(road).to)});
    return;
  }
  // The projection tears the earth open opposite its centre, and a road across the tear would span the view.
  const double torn = on_earth_ ? 4 * kEarthRadius * scale_ : geo::Box::kFar;
  const double speck = kSpeckPixels / scale_ / (on_earth_ ? kEarthRadius * geo::kRadiansPerDegree : 1);
  Polyline line;
  sketch_roads(
      *map_, surroundings(), {speck, speck},
      [&](RoadId road, std::span<const geo::Point> points) {
        line.clear();
        geo::Box box;
        for (const geo::Point point : points) {
          const Pixel at = line.emplace_back(pixel(point));
          box.include({at.x, at.y});
        }
        if (box.overlaps({{0, 0}, {width_, height_}}) && distance(line.front(), line.back()) < torn)
          visit(road, line);
      },
      Bypasses::left_out);
}

}  // namespace roadstar::output
