#include <unordered_set>

#include "base/words.hpp"
#include "formats/files.hpp"
#include "planner/requests/query.hpp"
#include "planner/requests/rows.hpp"

namespace roadstar {

Estimates read_estimates(const Atlas& atlas, const Metric& metric, const std::string& path) {
  Estimates estimates;
  std::unordered_set<NodeId> listed;
  std::optional<Header> header;
  std::size_t town = 0;
  std::size_t value = 1;
  Amounts amount;
  formats::read_table(path, atlas.options().reading.encodings, [&](const formats::TableRow& row) {
    at_line(path, row.line, [&] {
      if (row.cells.size() < 2)
        fail("{} has no estimate; write a town and its estimate in each row", quote(row.cells.front()));
      if (!header) {
        const bool headed = std::ranges::none_of(
            row.cells.subspan(1), [](std::string_view cell) { return !cell.empty() && is_digit(cell[0]); });
        header.emplace(headed ? row.cells : std::array<std::string_view, 2>{});
        const auto named = header->find({"estimate", "h", "heuristic", "distance"});
        if (!named && header->size() > 2) fail("the header has no column `estimate`; name it so");
        value = named.value_or(1);
        town =
            header->size() > 2
                ? header->find({"town", "place", "city", "name", "node", "id"}).value_or(value == 0 ? 1 : 0)
                : 1 - value;
        if (headed) return;
      }
      header->check_width(row.cells);
      estimates.nodes.push_back(town_node(atlas, cell_of(row.cells, town)));
      if (!listed.insert(estimates.nodes.back()).second)
        fail("{} is listed twice; keep one row", quote(cell_of(row.cells, town)));
      estimates.values.push_back(
          amount.in_unit_of(metric, cell_of(row.cells, value), header->unit(value), "estimate"));
    });
  });
  if (listed.empty()) fail("{} holds no estimates; write a town and its estimate in each row", quote(path));
  return estimates;
}

}  // namespace roadstar
