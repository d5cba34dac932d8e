#pragma once

#include <functional>
#include <optional>

#include "formats/mapping/draft.hpp"

// The draft's numeric fields, as possible costs.
namespace roadstar::formats {

inline bool is_cost(double number) { return number >= 0 && number <= kHighestCost; }

// These give null if there is none.
const NumberColumn* field_meaning(Meaning meaning, const Draft& draft);
const NumberColumn* field_named(std::string_view word, const Draft& draft);
// The field that prices the roads when the user names none.
const NumberColumn* default_field(const Draft& draft);
// The column that holds this one's values against the roads' direction.
const NumberColumn* reverse_of(const NumberColumn& column, const Draft& draft);

// Fails if the column holds a value that is not a number, or not clearly one.
void refuse_flaw(const NumberColumn& column, const Draft& draft);

// The first road with an open direction that has no sound value, and that value.
std::optional<std::pair<std::size_t, double>> first_unsound(
    const NumberColumn& column, const Draft& draft,
    const std::function<bool(std::size_t road)>& may_be_blank = {});

// Whether the field prices every road, and is no flag.
bool is_spare_cost(const NumberColumn& column, const Draft& draft);

}  // namespace roadstar::formats
