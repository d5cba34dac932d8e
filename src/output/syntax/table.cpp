#include "output/syntax/table.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "output/syntax/escape.hpp"

namespace roadstar::output {

std::vector<std::string> Table::titles() const {
  std::vector<std::string> all;
  all.reserve(columns_.size());
  for (const Column& column : columns_) all.push_back(column.title);
  return all;
}

std::string Table::text(const Style& style, std::string_view indent) const {
  std::vector<int> widths(columns_.size());
  for (const auto& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (!row[i].empty())
        widths[i] = std::max(
            {widths[i], display_width(printable(row[i])), display_width(printable(columns_[i].title))});
    }
  }
  const auto line = [&](const std::vector<std::string>& row) {
    std::string text(indent);
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (widths[i] == 0) continue;
      const std::string cell = printable(row[i]);
      const std::string padding(widths[i] - display_width(cell), ' ');
      text += columns_[i].align == Align::left ? cell + padding : padding + cell;
      text += "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    return text;
  };
  std::string out = style.faint(line(titles())) + '\n';
  for (const auto& row : rows_) out += line(row) + '\n';
  return out;
}

std::string Table::csv() const {
  std::string out;
  const auto append = [&](const std::vector<std::string>& row) {
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (i < row.size()) append_csv_cell(out, row[i]);
      out += i + 1 < columns_.size() ? ',' : '\n';
    }
  };
  append(titles());
  for (const auto& row : rows_) append(row);
  return out;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace roadstar::output
