#pragma once

#include <span>
#include <string_view>

#include "formats/text/layout.hpp"
#include "formats/text/splitter.hpp"

namespace roadstar::formats {

// The rows of a table that are not empty, one at a time.
class Rows {
 public:
  Rows(Input& input, const Layout& layout);

  // Moves to the next row; false at the end.
  bool next();
  [[nodiscard]] std::span<const std::string_view> cells() const { return splitter_.cells(); }
  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] Where where() const { return {input_.name(), line_}; }

 private:
  bool split_row();

  Input& input_;
  Splitter splitter_;
  bool aligned_;
  std::size_t line_ = 0;
  std::size_t next_line_ = 1;
};

}  // namespace roadstar::formats
