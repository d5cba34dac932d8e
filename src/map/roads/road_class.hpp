#pragma once

#include "base/choice.hpp"
#include "map/roads/road.hpp"

namespace roadstar {

// The kinds of road that a query may avoid as a whole.
inline constexpr Choice<Road::Flag> kAvoidableClasses[] = {
    {"toll", Road::kToll}, {"ferry", Road::kFerry}, {"motorway", Road::kMotorway}};

struct RoadClass {
  static constexpr std::uint16_t kService = 1;
  static constexpr std::uint16_t kTrunk = 6;
  static constexpr std::uint16_t kMotorway = 7;

  std::uint16_t flags = 0;
  std::uint16_t importance = 0;

  // From the values of OpenStreetMap's `highway` and `junction`, which other files borrow.
  static RoadClass of(std::string_view highway, std::string_view junction);
};

}  // namespace roadstar
