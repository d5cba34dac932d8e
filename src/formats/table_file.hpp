#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace roadstar::formats {

struct TableRow {
  std::size_t line;
  std::span<const std::string_view> cells;
};

// Streams every row that is not empty, the header included, with its cells trimmed. Titles above the
// table are skipped. The path "-" is the standard input.
void read_table(const std::string& path, const std::string& encoding,
                const std::function<void(const TableRow&)>& on_row);

// A cell as a number: 1234.5, 1234,5, 1,234.5, 1.234,5 or 1 234,5. A lone comma is a decimal comma.
// The result may be infinite or NaN if it is spelled so.
std::optional<double> cell_number(std::string_view cell);

}  // namespace roadstar::formats
