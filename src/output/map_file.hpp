#pragma once

#include "output/syntax/format.hpp"
#include "planner/atlas.hpp"

namespace roadstar::output {

// A file for a whole map: JSON or GeoJSON if its name ends so, and otherwise a compiled map.
class MapFile {
 public:
  // Refuses a bad name or path at once, before there is any work to lose.
  explicit MapFile(const std::string& path);

  // A compiled map gets an index for the default cost, and for each of `costs`.
  void write(const Atlas& atlas, const std::vector<std::string>& costs);

 private:
  std::optional<Format> format_;
  OutputFile file_;
};

}  // namespace roadstar::output
