#pragma once

#include <optional>
#include <string_view>

namespace roadstar::formats {

struct WrittenNumber {
  double value = 0;
  char decimal_mark = 0;  // '.' or ',', where the text shows which is in use
  // As in 1,234 or 1.234: the value takes the mark as decimal, but it may stand for thousands.
  bool doubtful = false;
};

// Knows decimal commas, and thousands set off by points, commas, spaces or apostrophes.
std::optional<WrittenNumber> written_number(std::string_view text);

// Whether a cell says that it has no value: it is empty, or a word such as NA or null.
bool is_missing(std::string_view cell);

// A word such as yes, true, 1, no or false.
std::optional<bool> truth_of(std::string_view cell);

}  // namespace roadstar::formats
