#include "python/tables.hpp"

#include <pybind11/numpy.h>

#include "base/text.hpp"
#include "formats/mapping/builder.hpp"
#include "formats/read_network.hpp"
#include "python/long_call.hpp"

namespace roadstar::python {
namespace {

namespace py = pybind11;
using formats::FieldMeaning;
using formats::Meaning;
using formats::Record;
using formats::RecordKind;

constexpr std::size_t kRowsBetweenPolls = 4096;

std::string number_text(double number) { return std::isnan(number) ? "" : fmt::format("{}", number); }

bool is_int64(const py::object& cell) {
  if (PyIndex_Check(cell.ptr()) == 0 || PyBool_Check(cell.ptr()) || PySequence_Check(cell.ptr()) != 0)
    return false;
  int overflow = 0;
  PyLong_AsLongLongAndOverflow(cell.ptr(), &overflow);
  return overflow == 0;
}

// As a file would hold it. A Shapely geometry becomes WKT.
std::string cell_text(py::handle cell) {
  if (cell.is_none()) return "";
  if (PyFloat_Check(cell.ptr())) return number_text(PyFloat_AsDouble(cell.ptr()));
  if (!py::isinstance<py::list>(cell)) return py::str(cell);
  // Merged OSMnx edges hold lists of names.
  std::string listed;
  for (const py::handle item : cell) append_listed(listed, std::string(py::str(item)));
  return listed;
}

class Column {
 public:
  // `ids` is given for a column of nodes.
  Column(const py::object& values, py::dict* ids) : ids_(ids) {
    const char kind = py::isinstance<py::array>(values) ? py::array(values).dtype().kind() : 'O';
    if (kind == 'i') {
      integers_ = values;
    } else if (kind == 'f' && ids == nullptr) {
      floats_ = values;
    } else {
      objects_ = py::list(py::isinstance<py::array>(values) ? values.attr("tolist")() : values);
    }
  }

  // It lasts until the next is asked for.
  std::string_view cell(std::size_t row) {
    text_ = integers_ ? std::to_string(integers_->at(row))
            : floats_ ? number_text(floats_->at(row))
                      : object_text(objects_[row]);
    return text_;
  }

 private:
  std::string object_text(const py::object& cell) {
    if (ids_ == nullptr || is_int64(cell)) return cell_text(cell);
    // Equal objects are one node, however each prints.
    if (PyObject* known = PyDict_GetItem(ids_->ptr(), cell.ptr())) return py::str(known);
    std::string text = cell_text(cell);
    if (!text.empty()) (*ids_)[cell] = text;
    return text;
  }

  py::dict* ids_;
  std::optional<py::array_t<std::int64_t>> integers_;
  std::optional<py::array_t<double>> floats_;
  py::list objects_;
  std::string text_;
};

bool holds_nodes(RecordKind kind, Meaning meaning) {
  if (kind == RecordKind::road) return meaning == Meaning::from || meaning == Meaning::to;
  return meaning == Meaning::id || meaning == Meaning::node_id || meaning == Meaning::source_id;
}

// A graph's attributes describe its nodes and edges, but don't change how they are joined.
FieldMeaning meaning_in_graph(RecordKind kind, std::size_t column, std::string_view title) {
  using enum Meaning;
  if (kind == RecordKind::node && column == 0) return {id};
  if (kind == RecordKind::road && column < 2) return {column == 0 ? from : to};
  FieldMeaning found = formats::meaning_of(title);
  const Meaning meaning = found.meaning;
  if (found.reverse || holds_nodes(kind, meaning) || formats::says_direction(meaning) || meaning == through ||
      meaning == off_road) {
    return {ignored};
  }
  return found;
}

void add_table(formats::NetworkBuilder& builder, RecordKind kind, const Tables& tables, py::dict& ids) {
  const py::list& table = kind == RecordKind::road ? tables.edges : tables.nodes;
  const bool of_graph = tables.graph_is_directed.has_value();
  Record record = builder.record(kind);
  std::vector<Column> columns;
  std::size_t rows = 0;
  for (const py::handle entry : table) {
    const auto [name, values] = entry.cast<std::pair<std::string, py::object>>();
    record.add_field(name,
                     of_graph ? meaning_in_graph(kind, columns.size(), name) : formats::meaning_of(name));
    const bool of_nodes = holds_nodes(kind, record.fields().back().meaning.meaning);
    columns.emplace_back(values, of_nodes ? &ids : nullptr);
    rows = py::len(values);
    // OSMnx writes the two together.
    if (name == "speed_kph") builder.facts().units.emplace("travel_time", "s");
  }
  for (std::size_t row = 0; row < rows; ++row) {
    if (row % kRowsBetweenPolls == 0 && PyErr_CheckSignals() != 0) throw py::error_already_set();
    record.start({kind == RecordKind::road ? "the edges" : "the nodes", 0, row + 1});
    for (std::size_t i = 0; i < columns.size(); ++i) record.set(i, columns[i].cell(row));
    builder.add(record);
  }
}

}  // namespace

Atlas read_tables(const Tables& tables, const OpenOptions& options, py::dict& ids) {
  formats::NetworkBuilder builder(options.reading, options.messages);
  formats::Facts& facts = builder.facts();
  facts.info.crs = tables.crs;
  facts.directed = tables.graph_is_directed;
  facts.direction_binds = tables.graph_is_directed.has_value();
  add_table(builder, RecordKind::node, tables, ids);
  add_table(builder, RecordKind::road, tables, ids);
  const LongCall call;
  Network network = std::move(builder).finish();
  formats::add_places(network, options.reading, options.messages);
  return Atlas(std::move(network), options);
}

}  // namespace roadstar::python
