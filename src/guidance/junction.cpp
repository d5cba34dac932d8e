#include "guidance/junction.hpp"

namespace roadstar::guidance {
namespace {

// Mappers round corners off, so the very first segment of a road says little about where it goes.
constexpr double kLookAheadMetres = 15;
constexpr double kMetresPerDegree = 111'200;

// Nobody takes a driveway or a lane for the main road that they are following.
bool is_minor_beside(const Road& branch, const Road& in, const Road& out) {
  const int route = std::min(in.importance, out.importance);
  return branch.importance < route && (branch.importance <= 1 || branch.importance + 2 <= route);
}

}  // namespace

double bearing_out(const RoadMap& map, Passage passage) {
  const geo::Point start = map.point(map.tail(passage));
  const auto shape = map.shape(passage.road());
  const bool on_earth = map.surface() == geo::Surface::earth;
  // A sphere is close enough for a bearing, and much quicker.
  const double squeeze = on_earth ? std::cos(static_cast<float>(start.y * geo::kRadiansPerDegree)) : 1;
  const double far_enough = on_earth ? kLookAheadMetres / kMetresPerDegree : 0;
  geo::Point step;
  for (std::size_t i = 0; i <= shape.size(); ++i) {
    const geo::Point next = i == shape.size() ? map.point(map.head(passage))
                                              : shape[passage.backward() ? shape.size() - 1 - i : i];
    step = {geo::eastward(map.surface(), start.x, next.x) * squeeze, next.y - start.y};
    if (step.x * step.x + step.y * step.y > far_enough * far_enough) break;
  }
  if (!step.known()) return 0;
  const double degrees = std::atan2(step.x, step.y) / geo::kRadiansPerDegree;
  return degrees < 0 ? degrees + 360 : degrees;
}

double bearing_in(const RoadMap& map, Passage passage) {
  if (!map.point(map.head(passage)).known() || !map.point(map.tail(passage)).known()) return 0;
  const double back = bearing_out(map, passage.reversed());
  return back < 180 ? back + 180 : back - 180;
}

double turn_between(double bearing_before, double bearing_after) {
  const double turn = bearing_after - bearing_before;
  return std::abs(turn) > 180 ? turn - std::copysign(360.0, turn) : turn;
}

Junction Junction::of(const RoadMap& map, Passage in, Passage out) {
  const double before = bearing_in(map, in);
  Junction junction{turn_between(before, bearing_out(map, out))};
  for_each_exit(map, map.head(in), [&](Passage exit) {
    if (exit == out || exit == in.reversed()) return;
    const Branch branch{exit.road(), turn_between(before, bearing_out(map, exit))};
    if (is_minor_beside(map.road(exit.road()), map.road(in.road()), map.road(out.road()))) return;
    const auto keep_closer = [&](std::optional<Branch>& best, double to) {
      if (!best || std::abs(branch.turn - to) < std::abs(best->turn - to)) best = branch;
    };
    keep_closer(junction.nearest, junction.turn);
    keep_closer(junction.straightest, 0);
  });
  return junction;
}

}  // namespace roadstar::guidance
