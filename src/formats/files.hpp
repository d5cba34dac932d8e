#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/text/input.hpp"

namespace roadstar::formats {

// A zip is like a folder of files, and a workbook like a folder of sheets: "maps.zip/roads.shp" and
// "trips.xlsx/June" are paths.

// In lower case, and before any ".gz".
std::string extension_of(std::string_view path);
bool is_workbook(const std::string& path);
// The paths of what a folder, a zip or a workbook holds, in order; nothing for any other file.
std::optional<std::vector<std::string>> members_of(const std::string& path);
// The path "-" is the standard input. A sheet comes as CSV.
Input open_input(const std::string& path, const Encodings& encodings, const Messages& messages = {});
// What GDAL calls the file.
std::string gdal_path(const std::string& path);

struct TableRow {
  std::size_t line;
  std::span<const std::string_view> cells;
};

// Streams every row that is not empty, the header included, with its cells trimmed. Titles above the
// table are skipped. The path "-" is the standard input.
void read_table(const std::string& path, const Encodings& encodings,
                const std::function<void(const TableRow&)>& on_row);

}  // namespace roadstar::formats
