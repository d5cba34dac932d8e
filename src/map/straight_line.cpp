#include "map/straight_line.hpp"

namespace roadstar {

StraightLine::StraightLine(const Pricing& pricing, const Location& goal, Use use)
    : positions_(&pricing.map().positions()), terms_(pricing.map().calibration(pricing.metric())) {
  if (use == Use::plain) terms_ = {.safe = terms_.plain};
  const RoadMap& map = pricing.map();
  const auto arrivals = pricing.arrivals(goal);
  for (const Anchor& anchor : arrivals) {
    const bool other_end = map.node_of(anchor.state) != map.node_of(arrivals.front().state);
    Aim& aim = aims_[other_end ? 1 : 0];
    aim = {positions_->vectors[anchor.state], use == Use::bound ? std::min(aim.left, anchor.cost) : 0};
    two_aims_ = two_aims_ || other_end;
  }
}

}  // namespace roadstar
