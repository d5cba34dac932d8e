#include "base/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

namespace roadstar {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// Letters that Unicode does not split into a base and an accent, as people type them without one.
std::string_view plain_letter(utf8proc_int32_t code, std::string_view bytes) {
  static constexpr std::array<std::pair<char32_t, std::string_view>, 10> kLetters = {{{U'ł', "l"},
                                                                                      {U'ø', "o"},
                                                                                      {U'đ', "d"},
                                                                                      {U'ð', "d"},
                                                                                      {U'ħ', "h"},
                                                                                      {U'ı', "i"},
                                                                                      {U'æ', "ae"},
                                                                                      {U'œ', "oe"},
                                                                                      {U'þ', "th"},
                                                                                      {U'ə', "a"}}};
  if (code < 0x80) return bytes;
  for (const auto& [letter, plain] : kLetters) {
    if (letter == static_cast<char32_t>(code)) return plain;
  }
  return bytes;
}

std::string without_case_and_accents(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return lowercase(text);
  constexpr int kOptions =
      UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(bytes_of(text), std::ssize(text), &mapped, static_cast<utf8proc_option_t>(kOptions));
  const std::unique_ptr<void, decltype(&std::free)> owner(mapped, &std::free);
  return length < 0 ? lowercase(text) : std::string(reinterpret_cast<const char*>(mapped), length);
}

}  // namespace

void for_each_character(std::string_view text, const std::function<void(int, std::string_view)>& visit) {
  while (!text.empty()) {
    utf8proc_int32_t code = -1;
    const auto length =
        std::max<utf8proc_ssize_t>(utf8proc_iterate(bytes_of(text), std::ssize(text), &code), 1);
    visit(code, text.substr(0, length));
    text.remove_prefix(length);
  }
}

std::string_view trim(std::string_view text) {
  const auto blank = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!text.empty() && blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string fold(std::string_view text) {
  constexpr std::u32string_view kApostrophes = U"'`‘’ʻʼʾʿ";
  constexpr std::u32string_view kSeparators = U" \t\r\n-_.‐–—";
  std::string folded;
  bool gap = false;
  for_each_character(without_case_and_accents(text), [&](utf8proc_int32_t code, std::string_view bytes) {
    const bool letter = code >= 'a' && code <= 'z';
    if (!letter && kApostrophes.find(code) != std::u32string_view::npos) return;
    if (!letter && kSeparators.find(code) != std::u32string_view::npos) {
      gap = !folded.empty();
      return;
    }
    if (std::exchange(gap, false)) folded += ' ';
    folded += plain_letter(code, bytes);
  });
  return folded;
}

std::u32string code_points(std::string_view text) {
  std::u32string codes;
  for_each_character(text,
                     [&](utf8proc_int32_t code, std::string_view) { codes += static_cast<char32_t>(code); });
  return codes;
}

int edit_distance(std::u32string_view a, std::u32string_view b, int limit) {
  if (std::abs(std::ssize(a) - std::ssize(b)) > limit) return limit + 1;
  const std::size_t width = b.size() + 1;
  std::vector<int> rows(3 * width);
  int* before = rows.data();
  int* last = before + width;
  int* row = last + width;
  std::iota(last, last + width, 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    row[0] = static_cast<int>(i);
    for (std::size_t j = 1; j < width; ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], before[j - 2] + 1);
    }
    if (*std::min_element(row, row + width) > limit) return limit + 1;
    before = std::exchange(last, std::exchange(row, before));
  }
  return last[b.size()];
}

std::string printable(std::string_view text) {
  std::string safe;
  for_each_character(text, [&](utf8proc_int32_t code, std::string_view bytes) {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    if (!control && !reorders) {
      safe += bytes;
      return;
    }
    for (const unsigned char byte : bytes) safe += fmt::format("\\x{:02x}", byte);
  });
  return safe;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  return fmt::format("\"{}{}\"", printable(text.substr(0, kLongest)), text.size() > kLongest ? "..." : "");
}

int display_width(std::string_view text) {
  int width = 0;
  for_each_character(text, [&](utf8proc_int32_t code, std::string_view) {
    width += code < 0 ? 1 : utf8proc_charwidth(code);
  });
  return width;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

void append_listed(std::string& list, std::string_view item) {
  if (!list.empty()) list += ", ";
  list += item;
}

std::optional<double> parse_number(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace roadstar
