#pragma once

#include <string>
#include <vector>

#include "base/output_file.hpp"
#include "hierarchy/hierarchy.hpp"
#include "map/road_map.hpp"

namespace roadstar::compiled {

// Everything that a .roadstar file holds. docs/compiled-maps.md describes the layout.
struct CompiledMap {
  RoadMap map;

  std::uint32_t default_metric = 0;
  std::vector<Lazy<hierarchy::Hierarchy>> indexes;  // per metric

  explicit CompiledMap(RoadMap from = {}) : map(std::move(from)), indexes(map.metrics().size()) {}

  template <class Archive>
  void fields(Archive& archive) {
    archive("map", map);

    archive("default_metric", default_metric);
    archive("indexes", indexes);
  }
};

enum class Verify {
  always,
  if_small,  // where reading the whole file costs little beside one query
  never,
};

// By its extension or its first bytes.
bool is_compiled_file(const std::string& path);

// Maps the file into memory. Refuses one that is foreign, newer, cut short or, if verified, damaged.
CompiledMap open(const std::string& path, Verify verify, unsigned threads = 1);
// The same for bytes that are aligned to 8; `name` is for messages.
CompiledMap open(const Array<char>& bytes, const std::string& name, Verify verify, unsigned threads = 1);

// The caller commits the file.
void save(const CompiledMap& compiled, OutputFile& file);

}  // namespace roadstar::compiled
