#pragma once

#include <optional>
#include <string>

#include "compiled/compiled_map.hpp"

namespace roadstar {

// "world", "romania" or "ivanovo", in any letter case.
std::optional<compiled::CompiledMap> builtin_map(const std::string& name);

}  // namespace roadstar
