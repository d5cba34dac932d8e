#include "formats/table_file.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/files.hpp"
#include "formats/text/rows.hpp"

namespace roadstar::formats {

void read_table(const std::string& path, const Encodings& encodings,
                const std::function<void(const TableRow&)>& on_row) {
  const auto sheets = is_workbook(path) ? *members_of(path) : std::vector{path};
  if (sheets.empty()) return;
  if (sheets.size() > 1)
    fail("{} has several sheets; name one, as in {}", printable(path), quote(sheets.front()));
  Input input = open_input(sheets.front(), encodings);
  Rows rows(input, sniff_layout(input, Spaces::are_text));
  while (rows.next()) on_row({rows.line(), rows.cells()});
}

}  // namespace roadstar::formats
