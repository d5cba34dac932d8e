#include "formats/text/splitter.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace roadstar::formats {
namespace {

// A quote that is still open this many lines on was a stray one.
constexpr std::ptrdiff_t kMostLinesInCell = 200;

bool ends_line(char c) { return c == '\n' || c == '\r'; }

std::string without_doubled_quotes(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); i += text[i] == '"' ? 2 : 1) plain += text[i];
  return plain;
}

// Spreadsheets and web pages also pad with no-break spaces.
std::string_view unpadded(std::string_view cell) {
  constexpr std::string_view kNoBreakSpace = "\u00a0";
  const auto plain = [](char c) { return static_cast<signed char>(c) > ' '; };
  if (cell.empty() || (plain(cell.front()) && plain(cell.back()))) return cell;
  cell = trim(cell);
  while (cell.starts_with(kNoBreakSpace)) cell = trim(cell.substr(kNoBreakSpace.size()));
  while (cell.ends_with(kNoBreakSpace)) cell = trim(cell.substr(0, cell.size() - kNoBreakSpace.size()));
  return cell;
}

}  // namespace

Splitter::Splitter(char delimiter, bool quotes) : delimiter_(delimiter), quotes_(quotes) {
  for (const char c : {'\n', '\r', delimiter}) stops_[static_cast<unsigned char>(c)] = true;
  if (delimiter == kSpaces) stops_['\t'] = true;
}

std::size_t Splitter::split(std::string_view text, bool last) {
  cells_.clear();
  if (!unescaped_.empty()) unescaped_.clear();
  line_count_ = 1;
  const char* at = text.data();
  const char* const end = at + text.size();
  for (;; ++at) {
    while (at < end && pads(*at)) ++at;
    if (delimiter_ == kSpaces && (at == end || ends_line(*at))) break;
    const Quoted quoted = quotes_ && at < end && *at == '"' ? take_quoted(at, end, last) : Quoted::no;
    if (quoted == Quoted::unfinished) return 0;
    if (quoted == Quoted::no) take_plain(at, end);
    if (at == end || ends_line(*at)) break;
  }
  if (at == end || (*at == '\r' && at + 1 == end)) return last ? text.size() : 0;
  return static_cast<std::size_t>(at - text.data()) + (at[0] == '\r' && at[1] == '\n' ? 2 : 1);
}

void Splitter::take_plain(const char*& at, const char* end) {
  const char* stop = at;
  while (stop < end && !stops(*stop)) ++stop;
  cells_.push_back(unpadded({at, stop}));
  at = stop;
}

Splitter::Quoted Splitter::take_quoted(const char*& at, const char* end, bool last) {
  const char* close = std::find(at + 1, end, '"');
  bool escapes = false;
  for (; end - close > 1 && close[1] == '"'; escapes = true) close = std::find(close + 2, end, '"');
  const std::ptrdiff_t lines = std::count(at, close, '\n');
  if (lines > kMostLinesInCell) return Quoted::no;
  if (close == end) return last ? Quoted::no : Quoted::unfinished;

  const char* after = close + 1;
  while (after < end && pads(*after) && !stops(*after)) ++after;
  if (after < end && !stops(*after)) return Quoted::no;
  const std::string_view inside(at + 1, close);
  cells_.push_back(unpadded(escapes ? unescaped_.emplace_back(without_doubled_quotes(inside)) : inside));
  line_count_ += static_cast<std::size_t>(lines);
  at = after;
  return Quoted::yes;
}

bool Splitter::blank() const { return std::ranges::all_of(cells_, &std::string_view::empty); }

}  // namespace roadstar::formats
