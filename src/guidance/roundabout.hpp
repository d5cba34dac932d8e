#pragma once

#include <optional>
#include <span>

#include "map/road_map.hpp"

namespace roadstar::guidance {

// The one-way ring that leaves the node, if one does.
std::optional<DirectedRoad> ring_from(const RoadMap& map, NodeId node);

// The number of the exit, from 1. `way` is the road in, then those of the ring if any, then the road out.
int exit_number(const RoadMap& map, std::span<const Stretch> way);

}  // namespace roadstar::guidance
