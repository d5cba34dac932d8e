#pragma once

#include "formats/mapping/draft.hpp"
#include "formats/mapping/record.hpp"

namespace roadstar::formats {

// A road's direction flags as far as its record tells, with marks that the next two functions remove.
std::uint16_t stated_direction(const Record& record, Draft& draft);

// Applies the options, the format's rule, direction fields, and negative costs beside a reverse cost.
void settle_stated_directions(Draft& draft);

// The roads that are left are one-way if most have a reverse twin, and else two-way.
void guess_other_directions(Draft& draft);

// The column that holds this one's values against the roads' direction.
NumberColumn* reverse_of(const NumberColumn& column, Draft& draft);

}  // namespace roadstar::formats
