#pragma once

#include <cstddef>

namespace roadstar {

// Maps expand 3 to 30 times. gzip can reach 1,000, and bzip2 far more.
inline constexpr std::size_t kMostExpansion = 200;

// Whether so many packed bytes have given more than any real map does.
inline bool expands_too_far(std::size_t packed, std::size_t unpacked) {
  constexpr std::size_t kAnyExpansionBytes = 32 << 20;
  return unpacked > kAnyExpansionBytes && unpacked / kMostExpansion > packed;
}

}  // namespace roadstar
