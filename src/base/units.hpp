#pragma once

#include <optional>
#include <string_view>

namespace roadstar {

enum class Quantity { length, time };

struct Unit {
  std::string_view symbol;
  Quantity quantity;
  double size;  // in metres or seconds
};

// Knows the usual spellings of each unit, in any letter case.
std::optional<Unit> unit_named(std::string_view name);

}  // namespace roadstar
