#include <set>

#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/tables/tables.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

bool is_no_road(std::string_view cell) {
  if (const auto number = written_number(cell))
    return !std::isfinite(number->value) || number->value == 0 || number->value == -1;
  return is_missing(cell) || is_one_of(lowercase(cell), "x \u221e \u2013 \u2014");
}

bool is_value(const std::string& cell) { return written_number(cell) || is_no_road(cell); }

// The rows start with the header's towns, and go on with numbers.
bool has_row_names(const Layout& layout) {
  const auto& rows = layout.sample;
  std::set<std::string> towns;
  for (const std::string& name : rows[0]) towns.insert(lowercase(name));
  std::set<std::string> matched;
  std::size_t texts = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    if (rows[i].size() > 1 && !is_value(rows[i][1]) && 2 * ++texts >= rows.size() - 1) return false;
    if (!rows[i][0].empty() && towns.contains(lowercase(rows[i][0]))) matched.insert(rows[i][0]);
  }
  const std::size_t count = rows.size() - 1;
  const bool has_corner = !written_number(rows[0][0]);
  return has_corner && matched.size() >= 2 && 2 * matched.size() > count && count <= rows[0].size();
}

// The rows from `first` on are numbers alone, with nothing on the diagonal.
bool is_bare_square(const Layout& layout, std::size_t first) {
  constexpr std::size_t kManyRows = 90;
  const std::size_t width = layout.sample[0].size();
  const std::size_t count = layout.sample.size() - first;
  if (width < 3 || count > width || (count < width && count < kManyRows)) return false;
  for (std::size_t i = 0; i < count; ++i) {
    const Layout::Row& row = layout.sample[first + i];
    if (row.size() != width || !is_no_road(row[i]) || !std::ranges::all_of(row, is_value)) return false;
  }
  // Three edges can look like this too, but hardly with their cells mirrored.
  const auto mirrored = [&](std::size_t a, std::size_t b) {
    return layout.sample[a][b] == layout.sample[b][a];
  };
  return first > 0 || width > 3 || (mirrored(0, 1) && mirrored(0, 2) && mirrored(1, 2));
}

}  // namespace

bool is_matrix(const Layout& layout) {
  return has_row_names(layout) || is_bare_square(layout, 0) || is_bare_square(layout, 1);
}

void read_matrix(Rows& rows, const Layout& layout, NetworkBuilder& builder) {
  const bool row_names = has_row_names(layout);
  Layout::Row towns = layout.sample[0];
  if (row_names || !is_bare_square(layout, 0)) {
    rows.next();
  } else {
    for (std::size_t i = 0; i < towns.size(); ++i) towns[i] = std::to_string(i);
  }
  // R leaves the corner out.
  const bool corner = row_names && lowercase(towns[0]) != lowercase(layout.sample[1][0]);
  if (corner) towns.erase(towns.begin());
  std::map<std::string, std::string> spellings;
  for (const std::string& town : towns) {
    if (!town.empty()) builder.mention(spellings[lowercase(town)] = town);
  }

  Record road = builder.record(RecordKind::road);
  for (const std::string_view name : {"row", "column", "value"}) {
    road.add_field(name, {name == "row" ? Meaning::from : name == "column" ? Meaning::to : Meaning::cost});
  }
  for (std::size_t row = 0; rows.next(); ++row) {
    const auto cells = rows.cells().subspan(row_names ? 1 : 0);
    std::string_view from = row_names            ? rows.cells()[0]
                            : row < towns.size() ? towns[row]
                                                 : std::string_view();
    if (const auto known = spellings.find(lowercase(from)); known != spellings.end()) from = known->second;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (is_no_road(cells[column])) continue;
      road.start(rows.where());
      road.set(0, from);
      road.set(1, column < towns.size() ? towns[column] : std::string_view());
      road.set(2, cells[column]);
      builder.add(road);
    }
  }
  builder.remark("a distance matrix, where a blank or 0 is no road");
}

}  // namespace roadstar::formats
