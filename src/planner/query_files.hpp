#pragma once

#include <span>
#include <string>
#include <vector>

#include "map/conditions.hpp"
#include "map/location.hpp"
#include "planner/atlas.hpp"

// The small tables that go with a query. Each fails with the file and the line.
namespace roadstar {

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

struct PlaceList {
  std::vector<std::string> labels;
  std::vector<Location> locations;
};

// A column `place`, or `lat` and `lon`, or a single column without a header.
PlaceList read_place_list(const Atlas& atlas, const std::string& path, const std::string& encoding);

// Rows of a town and its estimate.
Estimates read_estimates(const Atlas& atlas, const std::string& path, const std::string& encoding);

// Rows of a `road` (id or name) or `from` and `to`, with a `delay`, a new `cost` or a `factor`.
void read_delays(const Atlas& atlas, const Metric& metric, const std::string& path,
                 const std::string& encoding, Conditions& conditions);

}  // namespace roadstar
