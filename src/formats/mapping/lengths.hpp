#pragma once

#include <optional>

#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// Whether every road can be measured.
bool is_measurable(const Network& network);

// Each road's length: in `unit` if that is a length, else in metres; on a plane in its own unit.
CostColumn measured_lengths(const Network& network, std::string name, std::string_view unit);

// How a field compares with the roads as they are drawn, judged from a sample.
struct LengthFit {
  std::string unit;  // the one in which it is about their length, if any
  // It was once computed from the lines: it equals their length but for the earth's model, or it is stale
  // and less than their length on some.
  bool is_copy = false;
};
LengthFit fit_of(const NumberColumn& column, const Network& network);

}  // namespace roadstar::formats
