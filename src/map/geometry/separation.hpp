#pragma once

#include "map/road_map.hpp"

namespace roadstar {

// For the message that no route joins two nodes in separate parts: where those parts cross without a
// junction, and their narrowest gap with the --join that closes it. Empty if they lie far apart.
std::string describe_separation(const RoadMap& map, NodeId a, NodeId b);

}  // namespace roadstar
