#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/tables/tables.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/rows.hpp"

namespace roadstar::formats {
namespace {

Record record_for(const Layout::Row& header, RecordKind kind, NetworkBuilder& builder) {
  Record record = builder.record(kind);
  for (const std::string& name : header) record.add_field(name);
  if (kind == RecordKind::road) record.read_as_neighbour_list();
  return record;
}

bool is_header(const Layout& layout, NetworkBuilder& builder) {
  const Layout::Row& first = layout.sample[0];
  std::size_t known = 0;
  for (const std::string& cell : first) {
    if (written_number(cell)) return false;
    known += meaning_of(cell).known() ? 1 : 0;
  }
  for (std::size_t column = 0; column < first.size(); ++column) {
    if (!is_missing(first[column]) && is_numeric(layout, column, 1) && (known > 0 || column >= 2))
      return true;
  }
  if (first.size() > 1 && is_numeric(layout, 0, 1)) return true;
  return record_for(first, RecordKind::road, builder).has_ends() || 2 * known > first.size() ||
         (known > 0 && meaning_of(first[0]).known());
}

bool is_of_nodes(const Layout& layout, Expected expected, NetworkBuilder& builder) {
  using enum Meaning;
  const Record roads = record_for(layout.sample[0], RecordKind::road, builder);
  const Record nodes = record_for(layout.sample[0], RecordKind::node, builder);
  const bool placed = nodes.has_field(lat) || nodes.has_field(x) || nodes.has_field(position);
  if (expected == Expected::nodes || (expected == Expected::either && placed && !nodes.has_ends()))
    return true;
  if (roads.has_ends() || (roads.has_field(geometry) && !placed)) return false;
  return expected == Expected::either && std::ranges::any_of(nodes.fields(), [](const Record::Field& field) {
           return is_one_column_name(field.meaning.meaning);
         });
}

// As in "5 7" above a list of edges: the counts of its nodes and edges.
bool starts_with_counts(const Layout& layout) {
  const auto& rows = layout.sample;
  return rows.size() > 1 && rows[0].size() == 2 && rows[1].size() > 2 && all_digits(rows[0][0]) &&
         all_digits(rows[0][1]);
}

void read_rows(Rows& rows, Record& record, const Layout::Row& header, NetworkBuilder& builder) {
  const std::size_t width = record.fields().size();
  while (rows.next()) {
    const auto cells = rows.cells();
    if (record.kind() == RecordKind::road && is_closing_line(cells)) {
      if (rows.next())
        fail("{}: the table goes on after its closing line; remove that, or what follows it",
             rows.where().text());
      return;
    }
    if (cells[0] == "#" || is_remark(cells[0])) continue;
    // Files that were joined end to end repeat their header.
    if (std::ranges::equal(cells, header)) continue;
    record.start(rows.where());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (i < width) {
        record.set(i, cells[i]);
      } else if (!cells[i].empty() && (!header.empty() || written_number(cells[i]))) {
        fail(
            "{}: the row has {} cells, and the table {} columns; put quotes round a value such as {} that "
            "holds "
            "the separator",
            rows.where().text(), cells.size(), width, quote(fmt::format("{},{}", cells[i - 1], cells[i])));
      }
    }
    builder.add(record);
  }
}

}  // namespace

void read_delimited(Input& input, Expected expected, NetworkBuilder& builder) {
  Layout layout = sniff_layout(input, Spaces::may_delimit);
  if (layout.sample.empty()) fail("{}: the file is empty; give a file of roads", printable(input.name()));
  if (starts_with_counts(layout)) {
    layout.sample.erase(layout.sample.begin());
    ++layout.titles;
  }
  if (is_geonames(layout)) layout.quotes = false;
  Rows rows(input, layout);
  if (read_gmns_table(rows, layout.sample[0], builder.facts())) return;
  builder.facts().decimal_commas = layout.delimiter == ';';
  if (expected != Expected::nodes && !builder.glossary().names(Meaning::from) && is_matrix(layout)) {
    return read_matrix(rows, layout, builder);
  }
  if (!is_header(layout, builder)) {
    Record record = headerless_record(layout, expected, {input.name()}, builder);
    return read_rows(rows, record, {}, builder);
  }
  rows.next();
  const Layout::Row& header = layout.sample[0];
  const bool nodes = is_of_nodes(layout, expected, builder);
  Record record = record_for(header, nodes ? RecordKind::node : RecordKind::road, builder);
  record.where = rows.where();
  if (!nodes && !record.has_ends() && !record.has_field(Meaning::geometry)) fail_without_ends(record);
  read_rows(rows, record, header, builder);
}

}  // namespace roadstar::formats
