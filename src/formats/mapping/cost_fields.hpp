#pragma once

#include <optional>

#include "formats/mapping/draft.hpp"

// The draft's numeric fields, as possible costs.
namespace roadstar::formats {

inline bool is_cost(double number) { return number >= 0 && number <= kHighestCost; }

// These give null if there is none.
NumberColumn* field_meaning(Meaning meaning, Draft& draft);
NumberColumn* field_named(std::string_view word, Draft& draft);
// The column that holds this one's values against the roads' direction.
NumberColumn* reverse_of(const NumberColumn& column, Draft& draft);

// Fails if the column holds a value that is not a number, or not clearly one.
void refuse_flaw(const NumberColumn& column, const Draft& draft);

// The first road with an open direction that has no sound value, and that value.
std::optional<std::pair<std::size_t, double>> first_unsound(const NumberColumn& column, Draft& draft);

// Whether the field prices every road, is no flag, and has not been taken.
bool is_spare_cost(const NumberColumn& column, Draft& draft);

// Moves the values out, with those of the reverse field.
CostColumn take_cost(NumberColumn& column, Draft& draft);

}  // namespace roadstar::formats
