#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace roadstar {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool all_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

// Where a word stands in a list of words with single spaces between them.
inline std::optional<std::size_t> position_in(std::string_view word, std::string_view words) {
  if (word.empty()) return std::nullopt;
  for (auto at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) {
      return word.find(' ') == std::string_view::npos ? std::optional(at) : std::nullopt;
    }
  }
  return std::nullopt;
}

inline bool is_one_of(std::string_view word, std::string_view words) {
  return position_in(word, words).has_value();
}

}  // namespace roadstar
