#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "map/road_map.hpp"
#include "output/svg/pixel.hpp"
#include "roadstar/results.hpp"

namespace roadstar::output {

// What a picture must show.
struct Focus {
  std::vector<NodeId> nodes;
  std::vector<geo::Point> points;

  // With its ends and its alternatives.
  void include(const Route& route);
};

// Puts a part of a map into a rectangle. The earth is seen in an azimuthal equidistant projection around
// the focus, so circles look round and the antimeridian is no edge. A map without positions is laid out.
class MapView {
 public:
  // Up to so many nodes, there is room to name them all.
  static constexpr std::uint32_t kSmall = 60;

  // The height follows from the focus. A small map is shown whole. The map must outlive this.
  MapView(const RoadMap& map, Focus focus, double width);

  [[nodiscard]] const RoadMap& map() const { return *map_; }
  [[nodiscard]] double width() const { return width_; }
  [[nodiscard]] double height() const { return height_; }
  [[nodiscard]] bool small() const { return map_->node_count() <= kSmall; }
  [[nodiscard]] bool shows(Pixel p) const { return p.x >= 0 && p.y >= 0 && p.x <= width_ && p.y <= height_; }
  // Known only on the earth.
  [[nodiscard]] std::optional<double> metres_per_pixel() const;

  [[nodiscard]] Pixel pixel(geo::Point point) const;
  [[nodiscard]] Pixel pixel(NodeId node) const { return pixel(point_of(node)); }
  [[nodiscard]] Pixel pixel(const Location& at) const {
    return at.at_node() ? pixel(at.node) : pixel(at.point);
  }
  [[nodiscard]] Polyline line(const Route& route) const;

  // The roads that come into view, each from its `from` node; see sketch_roads.
  void for_each_road(const std::function<void(RoadId, const Polyline&)>& visit) const;

 private:
  [[nodiscard]] geo::Point point_of(NodeId node) const {
    return layout_.empty() ? map_->point(node) : layout_[index(node)];
  }
  [[nodiscard]] geo::Point project(geo::Point point) const;
  // In the map's coordinates, a box around all that the view shows.
  [[nodiscard]] geo::Box surroundings() const;
  void aim_at(const std::vector<geo::Point>& points);
  void fit(const std::vector<geo::Point>& points);

  const RoadMap* map_;
  std::vector<geo::Point> layout_;
  bool on_earth_;
  double longitude_ = 0;  // of the centre, in radians
  double sine_ = 0;       // of its latitude
  double cosine_ = 1;
  geo::Point middle_{0, 0};  // projected
  double scale_ = 1;
  double width_;
  double height_ = 0;
};

// Positions on a plane for a map that has none, with nodes about as far apart as the roads between them
// cost. Fails on a map of more than 2,000 nodes.
std::vector<geo::Point> lay_out(const RoadMap& map);

}  // namespace roadstar::output
