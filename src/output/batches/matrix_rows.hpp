#pragma once

#include <span>
#include <string>

#include "output/syntax/format.hpp"
#include "planner/queries/cost_matrix.hpp"

namespace roadstar::output {

// A matrix as CSV or JSON, an origin at a time. The matrix and the labels must outlive this.
class MatrixRows {
 public:
  MatrixRows(const CostMatrix& matrix, std::span<const std::string> destinations, Format format,
             bool row_per_pair);

  [[nodiscard]] std::string head() const;
  [[nodiscard]] std::string row(bool is_first, std::string_view origin, const CostMatrix::Row& costs) const;
  [[nodiscard]] std::string tail() const { return format_ == Format::json ? "]}\n" : ""; }

 private:
  // Where the cost has a companion: "duration" and "distance", each with its unit and its values.
  struct Column {
    std::string_view name;
    Measure measure;
    std::vector<Cost> CostMatrix::Row::* values;
  };

  std::vector<Column> columns_;  // the cost first
  std::span<const std::string> destinations_;
  std::vector<std::string> destination_cells_;
  Format format_;
  bool row_per_pair_;
};

}  // namespace roadstar::output
