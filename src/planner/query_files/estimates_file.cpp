#include "planner/query_files/estimates_file.hpp"

#include <unordered_set>

#include "formats/table_file.hpp"
#include "formats/text/numbers.hpp"
#include "planner/query_files/rows.hpp"

namespace roadstar {

Estimates read_estimates(const Atlas& atlas, const std::string& path, const std::string& encoding) {
  Estimates estimates;
  std::unordered_set<NodeId> listed;
  bool first = true;
  std::size_t town = 0;
  Amounts amount;
  formats::read_table(path, encoding, [&](const formats::TableRow& row) {
    at_line(path, row.line, [&] {
      if (row.cells.size() < 2)
        fail("{} has no estimate; write a town and its estimate in each row", quote(row.cells.front()));
      if (std::exchange(first, false) && !formats::written_number(row.cells[1])) {
        town = Header(row.cells).find({"estimate", "h", "heuristic", "distance"}) == 0 ? 1 : 0;
        return;
      }
      estimates.nodes.push_back(town_node(atlas, row.cells[town]));
      if (!listed.insert(estimates.nodes.back()).second)
        fail("{} is listed twice; keep one row", quote(row.cells[town]));
      estimates.values.push_back(amount(row.cells[1 - town], "estimate"));
    });
  });
  if (listed.empty()) fail("{} holds no estimates; write a town and its estimate in each row", quote(path));
  return estimates;
}

}  // namespace roadstar
