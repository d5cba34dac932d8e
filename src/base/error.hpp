#pragma once

#include <fmt/format.h>

#include "roadstar/error.hpp"

namespace roadstar {

// Marks an option in a message, as in "use " OPTION("algorithm=astar"), for each front end to spell its own
// way. A user's text cannot pass for a mark, because `quote` and `printable` escape control characters.
#define OPTION(text) "\x01" text "\x02"

std::string spell(std::string_view marked, Spelling spelling);

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
  throw InputError(fmt::format(message, std::forward<Args>(args)...));
}

}  // namespace roadstar
