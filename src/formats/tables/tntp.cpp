#include "formats/tables/tntp.hpp"

#include "base/text.hpp"
#include "formats/text/rows.hpp"

namespace roadstar::formats {
namespace {

// The format fixes the order of the columns; their headings vary.
constexpr std::string_view kColumns[] = {"init_node", "term_node", "capacity", "length", "free_flow_time",
                                         "b",         "power",     "speed",    "toll",   "link_type"};

}  // namespace

void read_tntp(Input& input, NetworkBuilder& builder) {
  Record link = builder.record(RecordKind::road);
  for (const std::string_view name : kColumns) {
    const bool shapes_congestion = name == "b" || name == "power";
    link.add_field(name, shapes_congestion ? FieldMeaning{Meaning::ignored} : meaning_of(name));
  }
  builder.facts().directed = true;
  Rows rows(input, {Splitter::kSpaces, false});
  while (rows.next()) {
    const auto cells = rows.cells();
    if (cells[0] == "<FIRST" && cells.size() > 3) {
      builder.facts().first_through_node = parse_number(cells[3]).value_or(0);
    }
    if (cells[0].starts_with('<') || cells[0].starts_with('~')) continue;
    link.start(rows.where());
    for (std::size_t i = 0; i < std::min(cells.size(), std::size(kColumns)); ++i) {
      link.set(i, cells[i].substr(0, cells[i].find(';')));
    }
    builder.add(link);
  }
}

}  // namespace roadstar::formats
