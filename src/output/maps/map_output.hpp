#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "base/output_file.hpp"
#include "map/road_map.hpp"
#include "output/syntax/format.hpp"
#include "roadstar/atlas.hpp"

namespace roadstar::output {

// Writes the whole map, piece by piece, in the JSON map format or as GeoJSON. Read back, either has the
// same towns, roads and costs, with `metric` as its default. Turn rules are not kept.
void write_map(const RoadMap& map, const Metric& metric, Format format,
               const std::function<void(std::string_view)>& write);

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

// As text, JSON, CSV or GeoJSON.
std::string write_places(const RoadMap& map, std::span<const PlaceId> places, Format format,
                         const Style& style = {});

}  // namespace roadstar::output
