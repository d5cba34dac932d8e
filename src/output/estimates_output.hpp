#pragma once

#include <string>

#include "map/estimates_check.hpp"
#include "output/syntax/format.hpp"
#include "output/syntax/json_writer.hpp"

namespace roadstar::output {

// Whether the table is admissible and consistent, and the towns where it is not.
std::string estimates_text(const EstimatesCheck& check, const Style& style);
// The same as one object.
void write_estimates(JsonWriter& json, const EstimatesCheck& check);

}  // namespace roadstar::output
