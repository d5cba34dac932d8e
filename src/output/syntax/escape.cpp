#include "output/syntax/escape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/text.hpp"

namespace roadstar::output {
namespace {

constexpr std::string_view kReplacement = "\uFFFD";

bool is_control(int code) { return code < 0x20 || (code >= 0x7f && code < 0xa0); }

bool is_formula(std::string_view text) {
  const std::string_view start = trim(text).substr(0, 1);
  const bool runs = text.starts_with('\t') || text.starts_with('\r') || start.find_first_of("=+-@") == 0;
  const auto is_number = [](std::string_view part) {
    return part.find_first_not_of("0123456789.+-eE ") == std::string_view::npos && parse_number(part);
  };
  return runs && !std::ranges::all_of(split(text, ','), is_number);
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    out += text;
  } else {
    for_each_character(text, [&](int code, std::string_view bytes) {
      if (code == '"' || code == '\\') out += '\\';
      if (code < 0) {
        out += kReplacement;
      } else if (is_control(code)) {
        out += fmt::format("\\u{:04x}", code);
      } else {
        out += bytes;
      }
    });
  }
  out += '"';
}

std::string xml_escaped(std::string_view text) {
  std::string out;
  for_each_character(text, [&](int code, std::string_view bytes) {
    if (code == '&' || code == '<' || code == '>' || code == '"' || code == '\'' || code == '\n' ||
        code == '\t') {
      out += fmt::format("&#{};", code);
    } else {
      out += is_control(code) || code == 0xfffe || code == 0xffff ? kReplacement : bytes;
    }
  });
  return out;
}

void append_csv_cell(std::string& out, std::string_view text) {
  const auto is_plain = [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'A' && c <= 'z') || c == '.' || c == ' ' || c == '|';
  };
  if (std::ranges::all_of(text, is_plain)) {
    out += text;
    return;
  }
  // Some spreadsheets split at semicolons and tabs, which would start a new cell.
  const bool quoted = text.find_first_of(",;\t\"\r\n") != std::string_view::npos;
  if (quoted) out += '"';
  if (is_formula(text)) out += '\'';
  for_each_character(text, [&](int code, std::string_view bytes) {
    if (code == '"') out += '"';
    out += is_control(code) && code != '\n' && code != '\r' && code != '\t' ? kReplacement : bytes;
  });
  if (quoted) out += '"';
}

void append_number(std::string& out, double number) {
  std::array<char, 400> digits;
  out.append(
      digits.data(),
      std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::fixed).ptr);
}

std::string number_text(double number) {
  std::string text;
  append_number(text, number);
  return text;
}

}  // namespace roadstar::output
