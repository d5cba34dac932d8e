#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace roadstar::formats {

// Cuts one row of delimited text into trimmed cells. A quote that never closes is plain text, so a
// broken row cannot swallow the rows after it.
class Splitter {
 public:
  static constexpr char kOneColumn = '\n';
  static constexpr char kSpaces = ' ';  // any run of spaces and tabs

  explicit Splitter(char delimiter, bool quotes = true);

  // Splits the row at the start of the text and returns its size with its line end. Returns 0 if the
  // row may go on past the text, which cannot be when the text is the `last` of the file.
  std::size_t split(std::string_view text, bool last);

  // These look into the text, and last until the next split.
  [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
  [[nodiscard]] std::size_t line_count() const { return line_count_; }
  [[nodiscard]] bool blank() const;
  void drop_empty_cells() { std::erase(cells_, ""); }

 private:
  enum class Quoted { yes, no, unfinished };
  Quoted take_quoted(const char*& at, const char* end, bool last);
  void take_plain(const char*& at, const char* end);
  [[nodiscard]] bool stops(char c) const { return stops_[static_cast<unsigned char>(c)]; }
  [[nodiscard]] bool pads(char c) const { return c == ' ' || (c == '\t' && delimiter_ != '\t'); }

  char delimiter_;
  bool quotes_;
  std::array<bool, 256> stops_{};
  std::vector<std::string_view> cells_;
  std::deque<std::string> unescaped_;
  std::size_t line_count_ = 1;
};

}  // namespace roadstar::formats
