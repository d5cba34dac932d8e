#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "base/units.hpp"
#include "formats/text/input.hpp"
#include "formats/text/meanings.hpp"
#include "map/road_map.hpp"
#include "roadstar/atlas.hpp"
#include "roadstar/location.hpp"

namespace roadstar {

// What the readers of the small tables that go with a query share.

// Finds a table's columns by their names in the header, whatever the case and punctuation.
class Header {
 public:
  explicit Header(std::span<const std::string_view> cells);
  // A name may be followed by a unit, as in "delay (min)". Fails if two columns have the name.
  [[nodiscard]] std::optional<std::size_t> find(std::initializer_list<std::string_view> names) const;
  [[nodiscard]] std::optional<std::size_t> find(formats::Meaning meaning) const;
  [[nodiscard]] std::optional<Unit> unit(std::size_t column) const { return columns_[column].unit; }
  [[nodiscard]] std::size_t size() const { return columns_.size(); }
  // Fails if the row has more cells than the header, as it has where a number or a name holds the separator.
  void check_width(std::span<const std::string_view> cells) const;

 private:
  struct Column {
    std::string name;
    std::string name_before_unit;
    std::optional<Unit> unit;
    formats::Meaning meaning;
  };

  std::vector<Column> columns_;
};

// A place in a row: one column of text, or a latitude and a longitude, or an x and a y.
struct PlaceColumns {
  std::size_t first;
  std::optional<std::size_t> second;
  bool is_xy = false;

  // A column called by one of the names, or two called so with "lat" and "lon" before or after. "" is a name
  // too.
  static std::optional<PlaceColumns> in(const Header& header, std::initializer_list<std::string_view> names);
  [[nodiscard]] std::string text(std::span<const std::string_view> cells) const;
  // Fails if a position is not two numbers.
  void check(std::span<const std::string_view> cells) const;
};

inline std::string_view cell_of(std::span<const std::string_view> cells, std::size_t column) {
  return column < cells.size() ? cells[column] : "";
}

// Runs `job`, and puts the file and the line in front of its complaint.
template <class Job>
void at_line(const std::string& path, std::size_t line, Job job) {
  try {
    job();
  } catch (const InputError& error) {
    fail("{}, line {}: {}", printable(path), line, error.marked());
  }
}

// Reads one file's numbers. "1,200" could be either of two, and so could "1.200" beside decimal commas.
class Amounts {
 public:
  // A plain number.
  double operator()(std::string_view text, std::string_view what);
  // In the metric's unit, from that which the text or else its column has.
  double in_unit_of(const Metric& metric, std::string_view text, std::optional<Unit> unit,
                    std::string_view what);

 private:
  std::string doubtful_;
  bool has_comma_ = false;
};

NodeId town_node(const Atlas& atlas, std::string_view text);

struct PlaceList {
  std::vector<std::string> labels;
  std::vector<Location> locations;  // that of a bad row is nowhere
  std::vector<std::string> errors;  // one for each bad row
};

// A column `place`, or `lat` and `lon`, or a single column without a header.
PlaceList read_place_list(const Atlas& atlas, const std::string& path);

}  // namespace roadstar
