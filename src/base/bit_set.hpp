#pragma once

#include <cstdint>

#include "base/zeroed.hpp"

namespace roadstar {

// A set of numbers below a size. An empty one is cheap to make at any size.
class BitSet {
 public:
  explicit BitSet(std::size_t size) : words_(size / 64 + 1) {}

  [[nodiscard]] bool contains(std::size_t i) const { return (words_[i / 64] & bit(i)) != 0; }
  // Whether it was new.
  bool insert(std::size_t i) {
    const bool is_new = !contains(i);
    words_[i / 64] |= bit(i);
    return is_new;
  }
  void erase(std::size_t i) { words_[i / 64] &= ~bit(i); }

 private:
  static std::uint64_t bit(std::size_t i) { return std::uint64_t{1} << (i % 64); }

  Zeroed<std::uint64_t> words_;
};

}  // namespace roadstar
