#pragma once

#include <cstdint>
#include <span>

#include "base/zeroed.hpp"

namespace roadstar::puzzle {

// For each way to place a group of tiles, the fewest moves of those tiles that bring them home. The
// index holds each tile's square in four bits. Other tiles move free, so disjoint groups' values add up.
Zeroed<std::uint8_t> pattern_table(int side, std::span<const int> homes, int blank_home);

}  // namespace roadstar::puzzle
