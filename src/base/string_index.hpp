#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "base/strings.hpp"

namespace roadstar {

// Finds the row of a text in a column. The table is flat, so that a compiled map can hold it.
struct StringIndex {
  Array<std::uint64_t> slots;

  static StringIndex of(const Strings& texts);
  [[nodiscard]] std::optional<std::uint32_t> find(const Strings& texts, std::string_view text) const;

  template <class Archive>
  void fields(Archive& archive) {
    archive("slots", slots);
  }
};

// Numbers distinct texts in the order in which they first come.
class Interner {
 public:
  // The text's number, and whether it is new.
  std::pair<std::uint32_t, bool> add(std::string_view text);
  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view text) const;

  [[nodiscard]] std::size_t size() const { return texts_.size(); }
  std::string_view operator[](std::size_t number) const { return texts_[number]; }
  [[nodiscard]] StringsBuilder take() &&;

 private:
  StringsBuilder texts_;
  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(16);
};

}  // namespace roadstar
