#include "cli/board_file.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/files.hpp"
#include "formats/text/splitter.hpp"
#include "planner/requests/rows.hpp"

namespace roadstar::cli {

std::vector<ListedBoard> read_boards(const std::string& path) {
  auto input = formats::open_input(path, {});
  while (input.extend()) continue;
  std::vector<ListedBoard> boards;
  formats::Splitter splitter(',');
  std::optional<std::size_t> tiles_column;
  std::optional<std::size_t> id_column;
  formats::Where where{input.name()};
  for (const std::string_view line : split(input.ahead(), '\n')) {
    ++where.line;
    if (trim(line).empty() || trim(line).starts_with('#')) continue;
    splitter.split(line, true);
    const auto& cells = splitter.cells();
    if (boards.empty() && !tiles_column) {
      const Header header(cells);
      tiles_column = header.find({"tiles", "board"});
      id_column = header.find({"id", "name"});
      if (tiles_column) continue;
    }
    const auto cell = [&](std::size_t column) { return column < cells.size() ? cells[column] : ""; };
    try {
      boards.push_back({id_column ? std::string(cell(*id_column)) : std::to_string(boards.size() + 1),
                        puzzle::parse_board(tiles_column ? cell(*tiles_column) : trim(line))});
    } catch (const InputError& error) {
      fail("{}: {}", where.text(), error.marked());
    }
  }
  if (boards.empty()) fail("{} holds no board; write one per line, such as 2 8 3 1 6 4 7 0 5", quote(path));
  return boards;
}

}  // namespace roadstar::cli
