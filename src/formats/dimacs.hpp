#pragma once

#include <span>
#include <string_view>

#include "base/messages.hpp"
#include "formats/mapping/read_options.hpp"
#include "formats/text/input.hpp"
#include "map/network.hpp"

namespace roadstar::formats {

bool looks_like_dimacs(std::string_view start);

// One graph (.gr), and perhaps its coordinates (.co), in any order.
Network read_dimacs(std::span<Input> inputs, const ReadOptions& options, const Messages& messages);

}  // namespace roadstar::formats
