#include "output/batches/matrix_rows.hpp"

#include "output/syntax/json_writer.hpp"

namespace roadstar::output {

MatrixRows::MatrixRows(const CostMatrix& matrix, std::span<const std::string> destinations, Format format,
                       bool row_per_pair)
    : columns_{{"cost", {&matrix.metric(), 1}, &CostMatrix::Row::costs}},
      destinations_(destinations),
      format_(format),
      row_per_pair_(row_per_pair) {
  if (matrix.companion() != nullptr) {
    // Where routes report them too, they are in seconds and metres as they are there.
    const bool converted = !matrix.map().reported_measures().empty();
    for (const auto& [name, quantity] :
         {std::pair("duration", Quantity::time), {"distance", Quantity::length}}) {
      const bool is_cost = unit_named(matrix.metric().unit)->quantity == quantity;
      const Metric* metric = is_cost ? &matrix.metric() : matrix.companion();
      columns_.push_back({name,
                          {metric, converted ? unit_named(metric->unit)->size : 1},
                          is_cost ? &CostMatrix::Row::costs : &CostMatrix::Row::seconds});
    }
  }
  for (const std::string& label : destinations) append_csv_cell(destination_cells_.emplace_back(","), label);
}

std::string MatrixRows::head() const {
  std::string out;
  if (format_ == Format::json) {
    JsonWriter json(out);
    json.begin_object().member("unit", columns_.front().measure.metric->unit).key("to").begin_array();
    for (const std::string& label : destinations_) json.value(label);
    json.end_array().key("rows").begin_array();
  } else if (row_per_pair_) {
    out = "from,to";
    for (const Column& column : columns_) (out += ',') += column.name;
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
    for (const Column& column : columns_) {
      json.key(column.name).begin_array();
      for (const Cost cost : costs.*column.values) json.value(column.measure, cost);
      json.end_array();
    }
    json.end_object();
    return out += '\n';
  }

  std::string label;
  append_csv_cell(label, origin);
  const auto append_cost = [&](const Column& column, std::size_t i) {
    out += ',';
    if (const Cost cost = (costs.*column.values)[i]; cost < kUnreachable)
      column.measure.append_text(out, cost);
  };
  if (!row_per_pair_) {
    out.reserve(label.size() + 12 * destinations_.size());
    out += label;
    for (std::size_t i = 0; i < destinations_.size(); ++i) append_cost(columns_.front(), i);
    return out += '\n';
  }
  for (std::size_t i = 0; i < destinations_.size(); ++i) {
    (out += label) += destination_cells_[i];
    for (const Column& column : columns_) append_cost(column, i);
    out += '\n';
  }
  return out;
}

}  // namespace roadstar::output
