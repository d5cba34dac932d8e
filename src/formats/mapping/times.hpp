#pragma once

#include <optional>
#include <string>

#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// Travel times for a map that has lengths and speeds, and no time of its own.
struct DerivedTimes {
  std::optional<CostColumn> column;  // in seconds, or in no unit if the lengths have none
  std::string account;               // how they were found, or which road has none
};

DerivedTimes times_from_speeds(Draft& draft);

}  // namespace roadstar::formats
