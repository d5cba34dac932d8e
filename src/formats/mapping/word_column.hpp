#pragma once

#include <string>
#include <vector>

#include "base/string_index.hpp"
#include "formats/text/meanings.hpp"

namespace roadstar::formats {

// A field of the roads that has few different values, such as a direction. Word 0 is the blank.
class WordColumn {
 public:
  WordColumn(std::string field_name, FieldMeaning field_meaning)
      : name(std::move(field_name)), meaning(std::move(field_meaning)) {
    words.add("");
  }

  // Roads come in increasing order.
  void set(std::size_t road, std::string_view word) {
    constexpr std::size_t kMostWords = 10'000;
    if (codes_.size() > road) return;
    const auto [code, is_new] =
        words.add(words.size() < kMostWords || words.find(word) ? word : words[kMostWords - 1]);
    if (is_new) first_roads.push_back(road);
    codes_.resize(road);
    codes_.push_back(static_cast<std::uint16_t>(code));
  }

  [[nodiscard]] std::size_t word_of(std::size_t road) const {
    return road < codes_.size() ? codes_[road] : 0;
  }

  std::string name;
  FieldMeaning meaning;
  Interner words;
  std::vector<std::size_t> first_roads{0};  // per word

 private:
  std::vector<std::uint16_t> codes_;
};

}  // namespace roadstar::formats
