#pragma once

#include <string>

#include "map/road_map.hpp"
#include "output/syntax/format.hpp"

namespace roadstar::output {

// A cost with every digit, or for a length in another unit than the style's, converted and rounded.
std::string cost_text(const Metric& metric, Cost cost, const Style& style);
std::string cost_with_unit(const Metric& metric, Cost cost, const Style& style);

// Rounded as a traveller would say them: "350 m", "4.2 km", "2.6 mi"; "40 s", "12 min", "1 h 05 min".
std::string spoken_distance(double metres, const Style& style = {});
std::string spoken_duration(double seconds);
// One of those two, by what the measure is of.
std::string spoken(const Measure& measure, Cost cost, const Style& style);

// "distance" or "time", for a column.
std::string column_title(const Measure& measure);

// Of the measures that the map reports, the one that `metric` is not.
std::optional<Measure> other_measure(const RoadMap& map, const Metric& metric);

}  // namespace roadstar::output
