#include "output/matrix_rows.hpp"

#include "output/syntax/json_writer.hpp"

namespace roadstar::output {

MatrixRows::MatrixRows(const CostMatrix& matrix, std::span<const std::string> destinations, Format format,
                       bool row_per_pair)
    : measures_{{"cost", &matrix.metric(), &CostMatrix::Row::costs}},
      destinations_(destinations),
      format_(format),
      row_per_pair_(row_per_pair) {
  if (matrix.companion() != nullptr) {
    measures_.push_back({"duration", &matrix.metric(), &CostMatrix::Row::costs});
    measures_.push_back({"distance", matrix.companion(), &CostMatrix::Row::seconds});
    if (unit_named(matrix.metric().unit)->quantity == Quantity::length) {
      std::swap(measures_[1], measures_[2]);
      std::swap(measures_[1].name, measures_[2].name);
    }
  }
  for (const std::string& label : destinations) append_csv_cell(destination_cells_.emplace_back(","), label);
}

std::string MatrixRows::head() const {
  std::string out;
  if (format_ == Format::json) {
    JsonWriter json(out);
    json.begin_object().member("unit", measures_.front().metric->unit).key("to").begin_array();
    for (const std::string& label : destinations_) json.value(label);
    json.end_array().key("rows").begin_array();
  } else if (row_per_pair_) {
    out = "from,to";
    for (const Measure& measure : measures_) (out += ',') += measure.name;
  } else {
    out = "place";
    for (const std::string& cell : destination_cells_) out += cell;
  }
  return out + '\n';
}

std::string MatrixRows::row(bool is_first, std::string_view origin, const CostMatrix::Row& costs) const {
  std::string out;
  if (format_ == Format::json) {
    if (!is_first) out += ',';
    JsonWriter json(out);
    json.begin_object().member("from", origin);
    for (const Measure& measure : measures_) {
      json.key(measure.name).begin_array();
      for (const Cost cost : costs.*measure.values) json.value(*measure.metric, cost);
      json.end_array();
    }
    json.end_object();
    return out += '\n';
  }

  std::string label;
  append_csv_cell(label, origin);
  const auto append_cost = [&](const Measure& measure, std::size_t i) {
    out += ',';
    if (const Cost cost = (costs.*measure.values)[i]; cost < kUnreachable)
      measure.metric->append_text(out, cost);
  };
  if (!row_per_pair_) {
    out.reserve(label.size() + 12 * destinations_.size());
    out += label;
    for (std::size_t i = 0; i < destinations_.size(); ++i) append_cost(measures_.front(), i);
    return out += '\n';
  }
  for (std::size_t i = 0; i < destinations_.size(); ++i) {
    (out += label) += destination_cells_[i];
    for (const Measure& measure : measures_) append_cost(measure, i);
    out += '\n';
  }
  return out;
}

}  // namespace roadstar::output
