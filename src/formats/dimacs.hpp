#pragma once

#include <span>
#include <string_view>

#include "formats/text/input.hpp"
#include "map/roads/network.hpp"
#include "roadstar/atlas.hpp"
#include "roadstar/messages.hpp"

namespace roadstar::formats {

bool looks_like_dimacs(std::string_view start);

// One graph (.gr), and perhaps its coordinates (.co), in any order.
Network read_dimacs(std::span<Input> inputs, const ReadOptions& options, const Messages& messages);

}  // namespace roadstar::formats
