#include <set>

#include "base/error.hpp"
#include "base/words.hpp"
#include "formats/tables/tables.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

using enum Meaning;
using Meanings = std::vector<Meaning>;

std::set<std::string> values_of(const Layout& layout, std::size_t column) {
  std::set<std::string> values;
  for (const Layout::Row& row : layout.sample) {
    if (column < row.size()) values.insert(row[column]);
  }
  return values;
}

// The two ends of roads name many of the same nodes.
bool share_values(const Layout& layout, std::size_t a, std::size_t b) {
  const auto first = values_of(layout, a);
  const auto second = values_of(layout, b);
  const auto shared =
      std::ranges::count_if(first, [&](const std::string& value) { return second.contains(value); });
  return 4 * static_cast<std::size_t>(shared) > std::min(first.size(), second.size());
}

bool is_whole(const Layout& layout, std::size_t column) {
  return std::ranges::all_of(values_of(layout, column), all_digits);
}
bool is_key(const Layout& layout, std::size_t column) {
  return values_of(layout, column).size() == layout.sample.size();
}

// The number of cells in most rows, or in any that ends with text: a name may be left out.
std::size_t width_of(const Layout& layout) {
  std::map<std::size_t, std::size_t> counts;
  for (const Layout::Row& row : layout.sample) ++counts[row.size()];
  std::size_t width =
      std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
  for (const Layout::Row& row : layout.sample) {
    if (!written_number(row.back())) width = std::max(width, row.size());
  }
  return width;
}

Meanings node_meanings(const Layout& layout, std::size_t width) {
  Meanings meanings(width, other);
  const bool has_name = width > 1 && !is_numeric(layout, 1);
  meanings[0] = is_numeric(layout, 0) || (has_name && is_key(layout, 1)) ? id : name;
  if (has_name && meanings[0] == id) meanings[1] = name;
  for (std::size_t i = 1; i + 1 < width; ++i) {
    if (!is_numeric(layout, i) || !is_numeric(layout, i + 1)) continue;
    meanings[i] = first_coordinate;
    meanings[i + 1] = second_coordinate;
    break;
  }
  return meanings;
}

Meanings road_meanings(const Layout& layout, std::size_t width, const Where& where, NetworkBuilder& builder) {
  constexpr std::size_t kTellingRows = 8;
  Meanings meanings(width, other);
  const bool told = builder.glossary().names(from);
  const bool keyed = width > 3 && is_key(layout, 0) && share_values(layout, 1, 2) && !told;
  const bool by_name =
      keyed && !is_numeric(layout, 1) && !is_numeric(layout, 2) && !share_values(layout, 0, 1);
  if (keyed && is_whole(layout, 1) && is_whole(layout, 2) && layout.sample.size() >= kTellingRows) {
    fail(
        "{}: the table has no header, and its first column may be the roads' ids; say which columns are the "
        "ends: " OPTION("columns='id=#1,from=#2,to=#3'") " or " OPTION("columns='from=#1,to=#2'"),
        where.text());
  }
  const std::size_t first = by_name ? 1 : 0;
  if (by_name) meanings[0] = id;
  if (width > 1 && !told) {
    meanings[first] = from;
    meanings[first + 1] = to;
  }
  const auto give_first = [&](Meaning meaning, const auto& fits) {
    for (std::size_t i = first + 2; i < width && std::ranges::count(meanings, meaning) == 0; ++i) {
      if (meanings[i] == other && !builder.glossary().names_position(i) && fits(i)) meanings[i] = meaning;
    }
  };
  give_first(cost, [&](std::size_t i) { return is_numeric(layout, i); });
  // "75km" is a cost, and so is a number in some form that must be refused.
  give_first(cost, [&](std::size_t i) {
    return std::ranges::all_of(values_of(layout, i),
                               [](const std::string& text) { return is_digit(text[0]); });
  });
  give_first(name, [&](std::size_t i) { return !is_numeric(layout, i); });
  return meanings;
}

bool looks_like_nodes(const Layout& layout, std::size_t width) {
  if (width == 1) return true;
  if (!is_key(layout, 0)) return false;
  return is_numeric(layout, 0) != is_numeric(layout, 1) || !share_values(layout, 0, 1);
}

// Points, as in "x1,y1,x2,y2", are not ids.
void require_ids(const Layout& layout, const Record& record) {
  const auto fractional = [&](std::size_t column) {
    return is_numeric(layout, column) &&
           std::ranges::any_of(values_of(layout, column), [](const std::string& text) {
             const auto number = written_number(text);
             return number && number->value != std::floor(number->value);
           });
  };
  for (std::size_t i = 0; i < record.fields().size(); ++i) {
    const FieldMeaning& field = record.fields()[i].meaning;
    const bool guessed_end = (field.meaning == from || field.meaning == to) && field.rank > 0;
    if (!guessed_end) continue;
    const bool unlike = field.meaning == from && is_numeric(layout, i) != is_numeric(layout, i + 1) &&
                        !share_values(layout, i, i + 1) && layout.sample.size() > 2;
    if (unlike || fractional(i)) fail_without_ends(record);
  }
}

}  // namespace

bool is_numeric(const Layout& layout, std::size_t column, std::size_t first_row) {
  int balance = 0;
  for (std::size_t i = first_row; i < layout.sample.size(); ++i) {
    const Layout::Row& row = layout.sample[i];
    if (column >= row.size() || is_missing(row[column]) || is_remark(row[0])) continue;
    balance += written_number(row[column]) ? 2 : -1;
  }
  return balance > 0;
}

bool is_geonames(const Layout& layout) {
  constexpr std::size_t kColumns = 19;
  return layout.delimiter == '\t' && layout.sample[0].size() == kColumns && all_digits(layout.sample[0][0]) &&
         is_numeric(layout, 4) && is_numeric(layout, 5);
}

Record headerless_record(const Layout& layout, Expected expected, const Where& where,
                         NetworkBuilder& builder) {
  const std::size_t width = width_of(layout);
  const bool nodes =
      expected == Expected::nodes ||
      (expected == Expected::either && (is_geonames(layout) || looks_like_nodes(layout, width)));
  Meanings meanings = nodes ? node_meanings(layout, width) : road_meanings(layout, width, where, builder);
  if (nodes && is_geonames(layout)) {
    meanings = {id,      name,  other,  aliases, lat,   lon,   other,     other,
                country, other, region, other,   other, other, population};
    meanings.resize(layout.sample[0].size(), other);
  }
  Record record = builder.record(nodes ? RecordKind::node : RecordKind::road);
  record.where = where;
  for (std::size_t i = 0; i < meanings.size(); ++i)
    record.add_field(fmt::format("#{}", i + 1), {meanings[i]});
  if (!nodes && !record.has_ends()) fail_without_ends(record);
  if (!nodes) require_ids(layout, record);
  return record;
}

}  // namespace roadstar::formats
