#pragma once

#include "formats/mapping/draft.hpp"

namespace roadstar::formats {

// Whether every road can be measured.
bool is_measurable(const Network& network);

// The wanted unit if it is a length, and else metres; on a plane, its own.
std::string measured_unit(const Network& network, std::string_view wanted);
std::vector<double> measured_lengths(const Network& network, std::string_view unit);

// How a field compares with the roads as they are drawn, judged from a sample.
struct LengthFit {
  std::string unit;  // the one in which it is about their length, if any
  // It was once computed from the lines: it equals their length but for the earth's model, or it is stale
  // and less than their length on some.
  bool is_copy = false;
};
LengthFit fit_of(const NumberColumn& column, const Network& network);

}  // namespace roadstar::formats
