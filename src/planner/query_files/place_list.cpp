#include "planner/query_files/place_list.hpp"

#include "formats/table_file.hpp"
#include "planner/locate.hpp"
#include "planner/query_files/rows.hpp"

namespace roadstar {

PlaceList read_place_list(const Atlas& atlas, const std::string& path, const std::string& encoding) {
  PlaceList list;
  std::optional<PlaceColumns> columns;
  std::optional<std::size_t> label;
  bool one_column = false;
  formats::read_table(path, encoding, [&](const formats::TableRow& row) {
    at_line(path, row.line, [&] {
      if (!columns) {
        one_column = row.cells.size() == 1;
        const Header header(row.cells);
        columns = PlaceColumns::in(header, {"place", "", "town", "city", "name", "node", "id", "stop"});
        if (columns && columns->longitude) label = header.find({"name", "label", "id"});
        if (columns) return;
        if (row.cells.size() > 1)
          fail("the header names no places; call a column `place`, or two `lat` and `lon`");
        columns = PlaceColumns{0};
      }
      // In a file of one column, "Paris, FR" needs no quotes.
      std::string text = columns->text(row.cells);
      for (std::size_t i = 1; one_column && i < row.cells.size(); ++i) text.append(",").append(row.cells[i]);
      Location& location = list.locations.emplace_back(locate(atlas, text));
      if (label && !cell_of(row.cells, *label).empty()) text = location.name = cell_of(row.cells, *label);
      list.labels.push_back(std::move(text));
    });
  });
  if (list.locations.empty())
    fail("{} lists no places; give a row for each below the header `place`", quote(path));
  return list;
}

}  // namespace roadstar
