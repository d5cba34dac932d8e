#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/strings.hpp"

namespace roadstar {

// Finds the texts that are spelled most like another. Their lengths and sets of letters rule out nearly all
// before any edit distance is worked out.
class SpellingIndex {
 public:
  SpellingIndex() = default;
  explicit SpellingIndex(Strings texts);

  // The rows that are the fewest edits away, if that is at most `limit`.
  [[nodiscard]] std::vector<std::uint32_t> nearest(std::u32string_view wanted, int limit) const;

 private:
  struct OfOneLength {
    std::vector<std::uint64_t> letters;
    std::vector<std::uint32_t> rows;
  };

  Strings texts_;
  std::vector<OfOneLength> by_length_;
};

}  // namespace roadstar
