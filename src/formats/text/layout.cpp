#include "formats/text/layout.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/text/meanings.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/splitter.hpp"

namespace roadstar::formats {
namespace {

using Row = Layout::Row;

constexpr std::size_t kSampleRows = 100;
constexpr std::size_t kSampleBytes = 1 << 18;
constexpr std::size_t kMostTitles = 20;

std::vector<Row> sample_rows(std::string_view text, bool last, char delimiter) {
  std::vector<Row> rows;
  Splitter splitter(delimiter);
  while (!text.empty() && rows.size() < kSampleRows) {
    const std::size_t size = splitter.split(text, last || rows.empty());
    if (size == 0) break;
    text.remove_prefix(size);
    if (!splitter.blank() && (rows.empty() || !is_closing_line(splitter.cells())))
      rows.emplace_back(splitter.cells().begin(), splitter.cells().end());
  }
  return rows;
}

std::size_t filled(const Row& row) { return row.size() - std::ranges::count(row, ""); }
bool has_number(const Row& row) {
  return std::ranges::any_of(row, [](const auto& cell) { return written_number(cell).has_value(); });
}
std::size_t known_names(const Row& row) {
  return std::ranges::count_if(row, [](const auto& cell) { return meaning_of(cell).known(); });
}
bool is_plain_header(const Row& row) { return known_names(row) >= 2 && !has_number(row); }

// How well a delimiter fits: the share of rows that it cuts, and a little more if it cuts them alike.
double fit(const std::vector<Row>& rows) {
  std::map<std::size_t, double> widths;
  double counted = 0;
  double cut = 0;
  for (const Row& row : rows) {
    if (is_remark(row[0])) continue;
    ++counted;
    if (row.size() < 2) continue;
    ++cut;
    ++widths[row.size()];
  }
  const bool headed =
      std::any_of(rows.begin(), rows.begin() + std::min(rows.size(), kMostTitles), is_plain_header);
  if (cut * 2 < counted && !headed) return 0;
  double alike = 0;
  for (const auto& [width, count] : widths) alike = std::max(alike, count);
  return (cut + alike / 4) / std::max(counted, 1.0) + (headed ? 1 : 0);
}

std::size_t count_titles(const std::vector<Row>& rows) {
  std::size_t most_filled = 0;
  for (std::size_t i = 0; i < std::min(rows.size(), kMostTitles); ++i) {
    const bool fullest = filled(rows[i]) >= most_filled;
    const bool remark = is_remark(rows[i][0]);
    const bool as_wide_as_next = i + 1 == rows.size() || filled(rows[i]) >= filled(rows[i + 1]);
    if (fullest && !remark && as_wide_as_next && is_plain_header(rows[i])) return i;
    if (!remark && filled(rows[i]) > 2) break;
    if (!remark) most_filled = std::max(most_filled, filled(rows[i]));
  }
  const auto table =
      std::ranges::find_if(rows, [](const Row& row) { return filled(row) > 1 && !is_remark(row[0]); });
  return table == rows.end() ? 0 : static_cast<std::size_t>(table - rows.begin());
}

// The rows have as many values each, but not in the same columns.
bool is_aligned_by_tabs(const std::vector<Row>& rows) {
  const auto gaps = [](const Row& row) {
    return std::ranges::find(row, "") - row.begin() < static_cast<std::ptrdiff_t>(filled(row));
  };
  const auto as_full = [&](const Row& row) { return filled(row) == filled(rows[0]); };
  const auto as_wide = [&](const Row& row) { return row.size() == rows[0].size(); };
  return std::ranges::all_of(rows, as_full) && std::ranges::any_of(rows, gaps) &&
         !std::ranges::all_of(rows, as_wide);
}

// Names with spaces in a list of places are no table.
bool spaces_delimit(const std::vector<Row>& rows, std::string_view name) {
  const bool ends_in_number = is_digit(rows.back().back()[0]);
  if (lowercase(name).ends_with(".csv")) return ends_in_number && fit(rows) > 1;
  return fit(rows) > (ends_in_number ? 0 : 1);
}

// As in "Alder,_Ohio Birch,_Ohio 12" and "A B 1,5": cut at spaces, every row is two names and a number.
bool commas_are_text(const std::vector<Row>& by_commas, const std::vector<Row>& by_spaces) {
  const auto is_road = [&](const Row& row) {
    return is_remark(row[0]) ||
           (row.size() == by_spaces.back().size() && row.size() > 2 && written_number(row[2]) &&
            !row[0].ends_with(',') && !row[1].ends_with(',') && !row[1].starts_with(','));
  };
  const std::size_t header = is_plain_header(by_spaces[0]) ? 1 : 0;
  return by_spaces.size() > header &&
         std::all_of(by_spaces.begin() + static_cast<std::ptrdiff_t>(header), by_spaces.end(), is_road) &&
         std::ranges::none_of(by_commas, is_plain_header) &&
         std::ranges::none_of(by_commas, [](const Row& row) {
           return row.size() > 2 && written_number(row.back()) && row[1].find(' ') == std::string::npos;
         });
}

}  // namespace

bool is_closing_line(std::span<const std::string_view> cells) {
  if (cells[0].size() < 3 || (cells[0][0] | ' ') != 'e') return false;
  std::string words;
  for (const std::string_view cell : cells) words += lowercase(cell);
  std::erase(words, ' ');
  return is_one_of(words, "end eof endofinput endoffile endofdata endoflist");
}

bool is_remark(std::string_view first_cell) {
  if (first_cell.size() == 1) return false;
  return first_cell.starts_with("# ") || first_cell.starts_with("% ") || first_cell.starts_with("//");
}

Layout sniff_layout(Input& input, Spaces spaces) {
  while (std::ranges::count(input.ahead(), '\n') < std::ptrdiff_t{kSampleRows} &&
         input.ahead().size() < kSampleBytes && input.extend()) {
  }
  const bool last = std::ranges::count(input.ahead(), '\n') < std::ptrdiff_t{kSampleRows} &&
                    input.ahead().size() < kSampleBytes;
  const auto sample = [&](char delimiter) { return sample_rows(input.ahead(), last, delimiter); };

  Layout best{Splitter::kOneColumn, true, 0, sample(Splitter::kOneColumn)};
  if (best.sample.empty()) return best;
  const std::string first = best.sample[0][0];
  const bool lone_header =
      first.find_first_of(",;\t| ") == std::string::npos && is_one_column_name(meaning_of(first).meaning);
  double best_fit = 0;
  for (const char delimiter : {'\t', ';', ',', '|'}) {
    auto rows = sample(delimiter);
    const double rows_fit = rows.empty() ? 0 : fit(rows);
    if (rows_fit <= best_fit || (lone_header && std::ranges::none_of(rows, is_plain_header))) continue;
    best_fit = rows_fit;
    best = {delimiter, true, 0, std::move(rows)};
  }
  if ((best_fit == 0 || best.delimiter == ',') && spaces == Spaces::may_delimit && !lone_header) {
    auto rows = sample(Splitter::kSpaces);
    for (Row& row : rows) {
      if (row[0] == "#" || row[0] == "%") row[0] += ' ';
    }
    if (!rows.empty() &&
        (best_fit == 0 ? spaces_delimit(rows, input.name()) : commas_are_text(best.sample, rows)))
      best = {Splitter::kSpaces, true, 0, std::move(rows)};
  }
  best.titles = count_titles(best.sample);
  best.sample.erase(best.sample.begin(), best.sample.begin() + static_cast<std::ptrdiff_t>(best.titles));
  best.aligned = best.delimiter == '\t' && is_aligned_by_tabs(best.sample);
  if (best.aligned) std::ranges::for_each(best.sample, [](Row& row) { std::erase(row, ""); });
  return best;
}

}  // namespace roadstar::formats
