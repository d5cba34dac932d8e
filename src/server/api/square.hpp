#pragma once

#include "map/road_map.hpp"

namespace roadstar::server::api {

// The square from (0, 0) at the top left to (1, 1) that the page's tiles divide: the earth in the web's
// Mercator projection, or a plane with the map in the middle.
class Square {
 public:
  explicit Square(const RoadMap& map);

  [[nodiscard]] geo::Point project(geo::Point point) const;
  [[nodiscard]] geo::Point unproject(geo::Point point) const;

 private:
  bool on_earth_;
  geo::Point centre_{0, 0};
  double side_ = 360;
};

// Around all that has a position.
geo::Box extent_of(const RoadMap& map);

}  // namespace roadstar::server::api
