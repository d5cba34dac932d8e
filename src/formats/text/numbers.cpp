#include "formats/text/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "base/text.hpp"
#include "base/words.hpp"

namespace roadstar::formats {
namespace {

bool may_be_thousands(std::string_view text, std::size_t mark) {
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  return text.size() == mark + 4 && mark > sign && mark <= sign + 3 && text[sign] != '0';
}

// The digits of "1 234 567" or "1,234,567", if every group after the first has three.
std::optional<std::string> ungrouped(std::string_view whole) {
  const std::size_t first = whole.find_first_of(" ',.");
  if (first == std::string_view::npos) return std::string(whole);
  if (first == 0 || first > (whole.starts_with('-') ? 4U : 3U)) return std::nullopt;
  std::string digits;
  for (const std::string_view group : split(whole, whole[first])) {
    if (!digits.empty() && (group.size() != 3 || !all_digits(group))) return std::nullopt;
    digits += group;
  }
  return digits;
}

std::string with_plain_signs(std::string_view text) {
  static constexpr std::pair<std::string_view, char> kSigns[] = {
      {"\u00a0", ' '}, {"\u202f", ' '}, {"\u2009", ' '}, {"\u2019", '\''}, {"\u2212", '-'}};
  std::string plain(text);
  for (const auto& [sign, ascii] : kSigns) {
    for (auto at = plain.find(sign); at != std::string::npos; at = plain.find(sign, at)) {
      plain.replace(at, sign.size(), 1, ascii);
    }
  }
  return plain;
}

std::optional<WrittenNumber> localised_number(std::string_view written) {
  const std::string text = with_plain_signs(written);
  std::size_t mark = text.find_last_of(".,");
  if (mark != std::string::npos && text.find(text[mark]) != mark) mark = std::string::npos;
  auto digits = ungrouped(std::string_view(text).substr(0, mark));
  if (!digits) return std::nullopt;
  const bool marked = mark != std::string::npos;
  const auto value = parse_number(marked ? *digits + '.' + text.substr(mark + 1) : *digits);
  if (!value) return std::nullopt;
  return WrittenNumber{*value, marked ? text[mark] : '\0', marked && may_be_thousands(text, mark)};
}

}  // namespace

std::optional<WrittenNumber> written_number(std::string_view text) {
  constexpr std::size_t kLongest = 400;
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc() && end == text.data() + text.size()) {
    const auto mark = static_cast<std::size_t>(std::ranges::find(text, '.') - text.begin());
    if (mark == text.size()) return WrittenNumber{value};
    return WrittenNumber{value, '.', may_be_thousands(text, mark)};
  }
  if (text.size() > kLongest || std::ranges::none_of(text, is_digit)) return std::nullopt;
  return localised_number(trim(text));
}

bool is_missing(std::string_view cell) {
  return cell.empty() ||
         (cell.size() <= 4 && is_one_of(lowercase(cell), "na n/a #n/a nan null none - -- \\n"));
}

std::optional<bool> truth_of(std::string_view cell) {
  const std::string word = lowercase(cell);
  if (is_one_of(word, "0 false no f n 0.0")) return false;
  if (is_one_of(word, "1 true yes t y 1.0")) return true;
  return std::nullopt;
}

}  // namespace roadstar::formats
