#include "formats/table_file.hpp"

#include "formats/text/rows.hpp"

namespace roadstar::formats {

void read_table(const std::string& path, const std::string& encoding,
                const std::function<void(const TableRow&)>& on_row) {
  Input input = Input::of_file(path, encoding);
  Rows rows(input, sniff_layout(input, Spaces::are_text));
  while (rows.next()) on_row({rows.line(), rows.cells()});
}

}  // namespace roadstar::formats
