#pragma once

#include "formats/mapping/draft.hpp"
#include "formats/mapping/record.hpp"

namespace roadstar::formats {

// A road's direction flags as far as its record tells, with marks that the next two functions remove.
std::uint16_t stated_direction(const Record& record, Draft& draft);

// Applies the options, the format's rule, direction fields, and negative costs beside a reverse cost.
void settle_stated_directions(Draft& draft);

// For --undirected, once the roads have costs. Of a road's two costs, the cheaper one counts.
void open_both_ways(Network& network);

// The roads that are left are one-way if most have a reverse twin, and else two-way.
void guess_other_directions(Draft& draft);

}  // namespace roadstar::formats
