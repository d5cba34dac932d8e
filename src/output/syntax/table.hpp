#pragma once

#include <string>
#include <vector>

#include "output/syntax/format.hpp"

namespace roadstar::output {

// Rows of cells, for a terminal or a spreadsheet. Cells hold users' text as it is.
class Table {
 public:
  enum class Align { left, right };
  struct Column {
    std::string title;
    Align align = Align::left;
  };

  explicit Table(std::vector<Column> columns) : columns_(std::move(columns)) {}

  void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }

  // Aligned, without the columns that no row uses.
  [[nodiscard]] std::string text(const Style& style, std::string_view indent = "") const;
  [[nodiscard]] std::string csv() const;

 private:
  [[nodiscard]] std::vector<std::string> titles() const;

  std::vector<Column> columns_;
  std::vector<std::vector<std::string>> rows_;
};

// "1 node", "2 nodes"
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace roadstar::output
