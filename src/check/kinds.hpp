#pragma once

#include "check/check.hpp"
#include "map/geometry/segment_tree.hpp"

// The checks that check_map makes. A finding with the count 0 found nothing.
namespace roadstar::checks {

Finding separate_parts(const RoadMap& map);
Finding towns_without_roads(const RoadMap& map);
Finding one_way_traps(const RoadMap& map);
Finding duplicate_roads(const RoadMap& map, const Metric& metric);

Finding near_ends(const SegmentTree& segments, double gap);
Finding crossings(const SegmentTree& segments);
Finding costs_below_straight_line(const RoadMap& map, const Metric& metric);
Finding swapped_coordinates(const RoadMap& map);
Finding projected_coordinates(const RoadMap& map);

// A road by its name or id, and its ends.
std::string road_text(const RoadMap& map, RoadId road);
geo::Point middle_of(const RoadMap& map, RoadId road);

}  // namespace roadstar::checks
