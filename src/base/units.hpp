#pragma once

#include <optional>
#include <string_view>

#include "roadstar/metric.hpp"

namespace roadstar {

// Knows the usual spellings of each unit, in any letter case.
std::optional<Unit> unit_named(std::string_view name);

}  // namespace roadstar
