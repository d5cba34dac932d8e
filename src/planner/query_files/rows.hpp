#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "planner/atlas.hpp"

namespace roadstar {

// What the readers of the small tables that go with a query share.

// Finds a table's columns by their names in the header, whatever the case and punctuation.
class Header {
 public:
  explicit Header(std::span<const std::string_view> cells);
  [[nodiscard]] std::optional<std::size_t> find(std::initializer_list<std::string_view> names) const;

 private:
  std::vector<std::string> names_;
};

// A place in a row: one column of text, or a latitude and a longitude.
struct PlaceColumns {
  std::size_t first;
  std::optional<std::size_t> longitude;

  // A column called by one of the names, or two called so with "lat" and "lon" before or after. "" is a name
  // too.
  static std::optional<PlaceColumns> in(const Header& header, std::initializer_list<std::string_view> names);
  [[nodiscard]] std::string text(std::span<const std::string_view> cells) const;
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
    fail("{}, line {}: {}", printable(path), line, error.what());
  }
}

// Reads one file's numbers. "1,200" could be either of two, and so could "1.200" beside decimal commas.
class Amounts {
 public:
  double operator()(std::string_view text, std::string_view what);

 private:
  std::string doubtful_;
  bool has_comma_ = false;
};

NodeId town_node(const Atlas& atlas, std::string_view text);

}  // namespace roadstar
