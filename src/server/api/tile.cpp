#include "base/quantile.hpp"
#include "map/geometry/sketch.hpp"
#include "server/api/endpoints.hpp"
#include "server/api/raster.hpp"
#include "server/api/square.hpp"

namespace roadstar::server::api {
namespace {

constexpr std::size_t kDeepestZoom = 24;
constexpr double kMarginPixels = 8;

enum Ink { kFerry, kStreet, kMainRoad, kMotorway };
constexpr Raster::Palette kPalette{{{150, 190, 220}, {172, 177, 182}, {138, 144, 152}, {214, 158, 88}}};

Ink ink_of(const Road& road) {
  constexpr int kFirstMain = 4;
  constexpr int kFirstTrunk = 6;
  if (road.has(Road::kFerry)) return kFerry;
  if (road.has(Road::kMotorway) || road.importance >= kFirstTrunk) return kMotorway;
  return road.importance >= kFirstMain ? kMainRoad : kStreet;
}

class Tile {
 public:
  Tile(const RoadMap& map, double count, geo::Point corner)
      : map_(map), square_(map), count_(count), corner_(corner), width_(usual_width()) {}

  std::string png() && {
    const double margin = kMarginPixels / Raster::kSide;
    geo::Box box;
    for (const double side : {-margin, 1 + margin})
      box.include(square_.unproject({(corner_.x + side) / count_, (corner_.y + side) / count_}));
    const geo::Point speck{(box.high.x - box.low.x) / Raster::kSide,
                           (box.high.y - box.low.y) / Raster::kSide};
    sketch_roads(
        map_, box, speck, [&](RoadId road, std::span<const geo::Point> line) { draw(map_.road(road), line); },
        Bypasses::left_out);
    return raster_.png(kPalette);
  }

 private:
  [[nodiscard]] geo::Point pixel(geo::Point point) const {
    const geo::Point p = square_.project(point);
    return {(p.x * count_ - corner_.x) * Raster::kSide - 0.5,
            (p.y * count_ - corner_.y) * Raster::kSide - 0.5};
  }

  // Lines widen as junctions move apart, at the same rate on a map of streets and on one of continents.
  [[nodiscard]] double usual_width() const {
    constexpr std::size_t kSamples = 63;
    constexpr std::size_t kFewRoads = 1000;
    const auto& roads = map_.road_tree().items;
    std::vector<double> spans;
    for (std::size_t i = 0; i < roads.size(); i += roads.size() / kSamples + 1) {
      const Road& road = map_.road(RoadId{roads[i]});
      const geo::Point a = pixel(map_.point(road.from));
      const geo::Point b = pixel(map_.point(road.to));
      spans.push_back(std::hypot(a.x - b.x, a.y - b.y));
    }

    // Roads between towns cross each other freely, so many of them must stay thin.
    const double widest = map_.is(MapKind::streets) ? 5 : roads.size() <= kFewRoads ? 3 : 1.4;
    return std::clamp(0.4 * std::sqrt(median(std::move(spans))), 0.6, widest);
  }

  void draw(const Road& road, std::span<const geo::Point> line) {
    const double width =
        road.importance == 0 ? width_ : width_ * 0.8 + (0.15 + width_ / 8) * (road.importance - 1);
    geo::Point last = pixel(line.front());
    for (const geo::Point point : line.subspan(1)) {
      const geo::Point next = pixel(point);
      raster_.draw(std::exchange(last, next), next, width, ink_of(road));
    }
  }

  const RoadMap& map_;
  Square square_;
  double count_;  // of tiles along a side of the square
  geo::Point corner_;
  double width_;
  Raster raster_;
};

}  // namespace

Response tile(Job& job) {
  const auto read = [&](std::string_view name, std::size_t most) {
    const std::size_t number = count_in(job.target.required(name), name);
    if (number > most) fail("{} must be at most {}, not {}", name, most, number);
    return number;
  };
  const std::size_t count = std::size_t{1} << read("z", kDeepestZoom);
  const geo::Point corner{static_cast<double>(read("x", count - 1)),
                          static_cast<double>(read("y", count - 1))};
  job.target.finish();
  return {.body = Tile(job.map(), static_cast<double>(count), corner).png(), .type = "image/png"};
}

}  // namespace roadstar::server::api
