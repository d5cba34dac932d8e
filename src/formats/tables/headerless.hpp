#pragma once

#include "formats/tables/read_delimited.hpp"
#include "formats/text/layout.hpp"

namespace roadstar::formats {

// Whether most of the column's values in the sample are numbers, from this row on.
bool is_numeric(const Layout& layout, std::size_t column, std::size_t first_row = 0);

bool is_geonames(const Layout& layout);

// A record with the fields "#1", "#2" and so on, whose meanings follow from their values.
Record headerless_record(const Layout& layout, Expected expected, const Where& where,
                         NetworkBuilder& builder);

}  // namespace roadstar::formats
