
#include "formats/files.hpp"
#include "planner/requests/rows.hpp"

namespace roadstar {

PlaceList read_place_list(const Atlas& atlas, const std::string& path) {
  PlaceList list;
  std::optional<Header> header;
  PlaceColumns columns{0};
  std::optional<std::size_t> label;
  // False if the first row is a place.
  const auto take_header = [&](std::span<const std::string_view> cells) {
    const auto found =
        PlaceColumns::in(header.emplace(cells), {"place", "", "town", "city", "name", "node", "id", "stop"});
    if (!found && cells.size() > 1)
      fail("the header names no places; call a column `place`, or two `lat` and `lon`");
    if (found && found->second) label = header->find({"name", "label", "id", "stop name", "stop id"});
    columns = found.value_or(columns);
    return found.has_value();
  };
  formats::read_table(path, atlas.options().reading.encodings, [&](const formats::TableRow& row) {
    bool is_header = false;
    if (!header) at_line(path, row.line, [&] { is_header = take_header(row.cells); });
    if (is_header) return;
    // In a file of one column, "Paris, FR" needs no quotes.
    std::string text = columns.text(row.cells);
    for (std::size_t i = 1; header->size() == 1 && i < row.cells.size(); ++i)
      text.append(",").append(row.cells[i]);
    const std::string_view name = label ? cell_of(row.cells, *label) : "";
    Location& location = list.locations.emplace_back();
    try {
      at_line(path, row.line, [&] {
        if (header->size() > 1) header->check_width(row.cells);
        columns.check(row.cells);
        location = locate(atlas, text);
      });
    } catch (const InputError& error) {
      list.errors.emplace_back(error.message(atlas.messages().spelling));
    }
    if (!name.empty()) location.name = name;
    list.labels.emplace_back(name.empty() ? text : name);
  });
  if (list.locations.empty())
    fail("{} lists no places; give a row for each below the header `place`", quote(path));
  if (list.errors.size() == list.locations.size()) throw InputError(list.errors.front());
  return list;
}

}  // namespace roadstar
