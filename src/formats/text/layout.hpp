#pragma once

#include <string>
#include <vector>

#include "formats/text/input.hpp"

namespace roadstar::formats {

// How a table's text is laid out, judged from its first rows.
struct Layout {
  using Row = std::vector<std::string>;

  char delimiter = ',';
  bool quotes = true;
  std::size_t titles = 0;   // the rows above the table, not counting empty ones
  std::vector<Row> sample;  // the table's first rows
  bool aligned = false;     // runs of tabs line the columns up, so an empty cell is no cell
};

enum class Spaces { are_text, may_delimit };

// Leaves the input where it is.
Layout sniff_layout(Input& input, Spaces spaces);

// Whether a row starts with a mark such as # that makes it a remark.
bool is_remark(std::string_view first_cell);
// Whether a row only says that the table has ended, as "END OF INPUT" does.
bool is_closing_line(std::span<const std::string_view> cells);

}  // namespace roadstar::formats
