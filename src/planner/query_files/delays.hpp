#pragma once

#include "formats/text/input.hpp"
#include "map/conditions.hpp"
#include "planner/atlas.hpp"

namespace roadstar {

// Rows of a `road` (id or name) or `from` and `to`, with a `delay`, a new `cost` or a `factor`.
void read_delays(const Atlas& atlas, const Metric& metric, const std::string& path,
                 const formats::Encodings& encodings, Conditions& conditions);

}  // namespace roadstar
