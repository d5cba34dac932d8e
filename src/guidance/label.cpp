#include "guidance/label.hpp"

#include "base/text.hpp"

namespace roadstar::guidance {
namespace {

constexpr std::size_t kLongestAbbreviation = 4;
constexpr std::size_t kShortestMisspelling = 5;

// "rd" for "road", or "hauptstr" for "hauptstrasse".
bool abbreviates(std::string_view brief, std::string_view word) {
  if (brief.ends_with("str")) return word.starts_with(brief);
  if (brief.size() > kLongestAbbreviation || brief.size() + 2 > word.size()) return false;
  // A short word that only begins a longer one, such as "oak" and "oakland", has vowels.
  if (brief != "ave" && brief.find_first_of("aeiou", 1) != std::string_view::npos) return false;
  return std::ranges::all_of(brief, [&](char letter) {
    const std::size_t at = word.find(letter);
    word.remove_prefix(at + 1);
    return at != std::string_view::npos;
  });
}

bool is_same_word(std::string_view a, std::string_view b) {
  if (a == b) return true;
  if (a.size() > b.size()) std::swap(a, b);
  if (a.empty() || a[0] != b[0] || b.find_first_of("0123456789") != std::string_view::npos) return false;
  return abbreviates(a, b) ||
         (b.size() >= kShortestMisspelling && edit_distance(code_points(a), code_points(b), 1) <= 1);
}

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

// Folding is slow, and most pairs of names show at a glance that they differ: they start with other letters,
// or their last words both start and end with other letters.
bool plainly_differ(std::string_view a, std::string_view b) {
  const auto differ = [](unsigned char x, unsigned char y) {
    return std::max(x, y) < 0x80 && std::isalnum(x) != 0 && std::isalnum(y) != 0 &&
           std::tolower(x) != std::tolower(y);
  };
  const auto last_initial = [](std::string_view name) {
    const auto start = std::find_if(name.rbegin(), name.rend(),
                                    [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
    return start == name.rbegin() ? ' ' : *start.base();
  };
  return differ(a.front(), b.front()) ||
         (differ(a.back(), b.back()) && differ(last_initial(a), last_initial(b)));
}

}  // namespace

bool Label::shares_name(const Label& other) const {
  if (name.empty() || other.name.empty()) return false;
  if (name == other.name) return true;
  if (plainly_differ(name, other.name)) return false;
  const std::string mine = fold(name);
  const std::string theirs = fold(other.name);
  return without_spaces(mine) == without_spaces(theirs) ||
         std::ranges::equal(split(mine, ' '), split(theirs, ' '), is_same_word);
}

bool Label::shares_number(const Label& other) const {
  if (ref.empty() || other.ref.empty()) return false;
  if (ref == other.ref) return true;
  const auto bare = [](std::string_view number) { return without_spaces(std::string(number)); };
  const auto mine = split(ref, ';');
  return std::ranges::find_first_of(mine, split(other.ref, ';'), {}, bare, bare) != mine.end();
}

}  // namespace roadstar::guidance
