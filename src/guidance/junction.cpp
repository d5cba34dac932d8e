#include "guidance/junction.hpp"

namespace roadstar::guidance {
namespace {

constexpr double kMetresPerDegree = 111'200;
constexpr int kMostRoadsInSight = 4;
constexpr double kCosineOfSlight = 0.6428;

double degrees_of(geo::Point step) {
  if (!step.known()) return 0;
  const double degrees =
      std::atan2(static_cast<float>(step.x), static_cast<float>(step.y)) / geo::kRadiansPerDegree;
  return degrees < 0 ? degrees + 360 : degrees;
}

// A look along the roads from one node. A sphere is close enough for a bearing, and much quicker.
class Sightline {
 public:
  Sightline(const RoadMap& map, NodeId node, double metres) : map_(map), start_(map.point(node)) {
    if (map.surface() != geo::Surface::earth) return;
    squeeze_ = std::cos(static_cast<float>(start_.y * geo::kRadiansPerDegree));
    reach_ = metres / kMetresPerDegree;
  }

  // Returns whether the look goes on past the directed road's end. It ends at a corner between two roads.
  bool follow(DirectedRoad directed_road) {
    const auto shape = map_.shape(directed_road.road());
    for (std::size_t i = 0; i <= shape.size(); ++i) {
      const geo::Point point = i == shape.size() ? map_.point(map_.head(directed_road))
                                                 : shape[directed_road.backward() ? shape.size() - 1 - i : i];
      const geo::Point next{geo::eastward(map_.surface(), start_.x, point.x) * squeeze_, point.y - start_.y};
      const geo::Point step{next.x - end_.x, next.y - end_.y};

      const double length = std::sqrt(step.x * step.x + step.y * step.y);
      if (length == 0) continue;
      if (i == 0 && seen_ > 0 && step.x * heading_.x + step.y * heading_.y <= kCosineOfSlight * length)
        return false;
      const double share = seen_ > 0 ? std::min(1.0, (reach_ - seen_) / length) : 1;
      end_ = {end_.x + share * step.x, end_.y + share * step.y};
      heading_ = {step.x / length, step.y / length};
      seen_ += length;
      if (!(seen_ < reach_)) return false;
    }
    return ++roads_ < kMostRoadsInSight;
  }

  [[nodiscard]] double bearing() const { return degrees_of(end_); }

 private:
  const RoadMap& map_;
  geo::Point start_;
  double squeeze_ = 1;
  double reach_ = 0;
  double seen_ = 0;
  int roads_ = 0;
  geo::Point end_{0, 0};
  geo::Point heading_{0, 0};
};

std::optional<DirectedRoad> only_way_on(const RoadMap& map, DirectedRoad in) {
  std::optional<DirectedRoad> only;
  for (const DirectedRoad exit : exits_of(map, map.head(in))) {
    if (exit != in.reversed() && std::exchange(only, exit)) return std::nullopt;
  }
  return only;
}

}  // namespace

double bearing_out(const RoadMap& map, DirectedRoad directed_road, double metres) {
  Sightline sight(map, map.tail(directed_road), metres);
  std::optional<DirectedRoad> next = directed_road;
  while (next && sight.follow(*next)) next = only_way_on(map, *next);
  return sight.bearing();
}

double bearing_out(const RoadMap& map, std::span<const Stretch> way, double metres) {
  Sightline sight(map, map.tail(way.front().directed_road), metres);
  while (!way.empty() && sight.follow(way.front().directed_road)) way = way.subspan(1);
  return sight.bearing();
}

double bearing_in(const RoadMap& map, std::span<const Stretch> way, double metres) {
  const DirectedRoad last = way.back().directed_road;
  if (!map.point(map.head(last)).known() || !map.point(map.tail(last)).known()) return 0;
  Sightline sight(map, map.head(last), metres);
  for (std::size_t i = way.size() - 1; sight.follow(way[i].directed_road.reversed()); --i) {
    if (i == 0 || only_way_on(map, way[i - 1].directed_road) != way[i].directed_road) break;
  }
  const double back = sight.bearing();
  return back < 180 ? back + 180 : back - 180;
}

double turn_between(double bearing_before, double bearing_after) {
  const double turn = bearing_after - bearing_before;
  return std::abs(turn) > 180 ? turn - std::copysign(360.0, turn) : turn;
}

Junction::Junction(const RoadMap& map, std::span<const Stretch> way, DirectedRoad out)
    : map_(map), way_(way), bearing_(bearing_in(map, way)), out_(arm(out)) {
  for (const DirectedRoad exit : exits_of(map, map.tail(out))) {
    if (exit != out && exit != in().reversed()) exits_.push_back(arm(exit));
  }
}

Junction::Arm Junction::arm(DirectedRoad directed_road) const {
  return {directed_road, turn_between(bearing_, bearing_out(map_, directed_road))};
}

Junction::Arms Junction::entries() const {
  constexpr double kAtNode = 0.01;
  const NodeId node = map_.head(in());
  Arms found;
  map_.road_tree().around(geo::LocalFrame(map_.surface(), map_.point(node)), [&](std::uint32_t road) {
    for (const bool backward : {false, true}) {
      const DirectedRoad away = DirectedRoad::of(RoadId{road}, backward);
      if (map_.tail(away) == node && !map_.road(away.road()).open(backward) && away != in().reversed())
        found.push_back(arm(away));
    }
    return kAtNode;
  });
  return found;
}

double Junction::wide_turn(DirectedRoad arm) const {
  return turn_between(bearing_in(map_, way_, kFarMetres), bearing_out(map_, arm, kFarMetres));
}

}  // namespace roadstar::guidance
