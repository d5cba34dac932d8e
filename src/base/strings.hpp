#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "base/array.hpp"
#include "base/error.hpp"

namespace roadstar {

// A column of texts in two flat arrays. Rows past the end are empty, so an unused column is free.
template <template <class...> class Storage>
struct TextColumn {
  Storage<std::uint32_t> ends;
  Storage<char> characters;

  [[nodiscard]] std::size_t size() const { return ends.size(); }
  [[nodiscard]] bool empty() const { return ends.empty(); }
  std::string_view operator[](std::size_t row) const {
    if (row >= size()) return {};
    const std::uint32_t begin = row == 0 ? 0 : ends[row - 1];
    return {characters.data() + begin, ends[row] - begin};
  }

  [[nodiscard]] bool sound() const {
    return std::ranges::is_sorted(ends) && (empty() || ends[size() - 1] <= characters.size());
  }

  template <class Archive>
  void fields(Archive& archive) {
    archive("ends", ends);
    archive("characters", characters);
  }
};

using Strings = TextColumn<Array>;

struct StringsBuilder : TextColumn<std::vector> {
  void push_back(std::string_view text) {
    if (characters.size() + text.size() > std::numeric_limits<std::uint32_t>::max()) {
      fail("the map's ids or names take more than 4 GB; cut the map down");
    }
    characters.insert(characters.end(), text.begin(), text.end());
    ends.push_back(static_cast<std::uint32_t>(characters.size()));
  }

  // Rows are set in increasing order; those skipped stay empty.
  void set(std::size_t row, std::string_view text) {
    if (text.empty()) return;
    ends.resize(row, static_cast<std::uint32_t>(characters.size()));
    push_back(text);
  }

  [[nodiscard]] Strings finish() && { return {std::move(ends), std::move(characters)}; }
};

}  // namespace roadstar
