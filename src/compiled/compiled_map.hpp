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
  always,  // the whole file, when it is opened
  // For a program that answers one query: of a large file, only the blocks that it touches. A damaged one
  // throws nothing, but ends the process with a message and status 2.
  as_read,
  never,
};

// By its extension or its first bytes.
bool is_compiled_file(const std::string& path);

// Refuses a file that is foreign, newer, cut short or damaged. Later writes to it change no answer.
CompiledMap open(const std::string& path, Verify verify, unsigned threads = 1);
// The same for bytes that are aligned to 8; `name` is for messages.
CompiledMap open(const Array<char>& bytes, const std::string& name, Verify verify, unsigned threads = 1);

// The caller commits the file.
void save(const CompiledMap& compiled, OutputFile& file);

}  // namespace roadstar::compiled
