#pragma once

#include <string>
#include <string_view>

#include "output/syntax/format.hpp"
#include "puzzle/solver.hpp"

namespace roadstar::output {

// As text, JSON, CSV or dot. With a trace, CSV is the trace; dot needs one.
std::string write_puzzle(const puzzle::Result& result, Format format, const Style& style = {});

// One line for one board of many, and the line above them all.
std::string puzzle_line(std::string_view id, const puzzle::Result& result, Format format, const Style& style);
std::string puzzle_header(Format format);

// Why the board was not solved.
std::string puzzle_reason(const puzzle::Result& result, const Style& style);

}  // namespace roadstar::output
