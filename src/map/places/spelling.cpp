#include "map/places/spelling.hpp"

#include "base/text.hpp"

namespace roadstar {
namespace {

// Longer texts are filed under this length.
constexpr std::size_t kLongestFiled = 255;

// Letters fall into 32 classes. A low bit says that a class occurs, and a high one that it occurs again.
std::uint64_t letters_of(std::u32string_view text) {
  std::uint64_t letters = 0;
  for (const char32_t letter : text) {
    const std::uint64_t bit = std::uint64_t{1} << (letter % 32);
    letters |= bit | (letters & bit) << 32;
  }
  return letters;
}

bool has_more_bits_than(std::uint64_t bits, int count) {
  for (int i = 0; i < count; ++i) bits &= bits - 1;
  return bits != 0;
}

}  // namespace

SpellingIndex::SpellingIndex(Strings texts) : texts_(std::move(texts)), by_length_(kLongestFiled + 1) {
  for (std::uint32_t row = 0; row < texts_.size(); ++row) {
    const std::u32string text = code_points(texts_[row]);
    OfOneLength& file = by_length_[std::min(text.size(), kLongestFiled)];
    file.letters.push_back(letters_of(text));
    file.rows.push_back(row);
  }
}

std::vector<std::uint32_t> SpellingIndex::nearest(std::u32string_view wanted, int limit) const {
  const std::uint64_t letters = letters_of(wanted);
  std::vector<std::uint32_t> rows;
  // An edit takes away at most one letter and brings at most one, and a change of length does only one of
  // the two. The nearest lengths come first, as they lower the limit soonest.
  for (int longer = 0; std::abs(longer) <= limit; longer = longer > 0 ? -longer : 1 - longer) {
    const auto length = static_cast<std::ptrdiff_t>(std::min(wanted.size(), kLongestFiled)) + longer;
    if (length < 0 || length >= std::ssize(by_length_)) continue;
    const OfOneLength& file = by_length_[length];
    for (std::size_t i = 0; i < file.rows.size(); ++i) {
      if (has_more_bits_than(letters & ~file.letters[i], limit - std::max(longer, 0)) ||
          has_more_bits_than(file.letters[i] & ~letters, limit + std::min(longer, 0)))
        continue;
      const int edits = edit_distance(wanted, code_points(texts_[file.rows[i]]), limit);
      if (edits > limit) continue;
      if (edits < limit) rows.clear();
      limit = edits;
      rows.push_back(file.rows[i]);
    }
  }
  return rows;
}

}  // namespace roadstar
