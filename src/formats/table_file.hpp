#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "formats/text/input.hpp"

namespace roadstar::formats {

struct TableRow {
  std::size_t line;
  std::span<const std::string_view> cells;
};

// Streams every row that is not empty, the header included, with its cells trimmed. Titles above the
// table are skipped. The path "-" is the standard input.
void read_table(const std::string& path, const Encodings& encodings,
                const std::function<void(const TableRow&)>& on_row);

}  // namespace roadstar::formats
