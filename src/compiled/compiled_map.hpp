#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/output_file.hpp"
#include "hierarchy/hierarchy.hpp"
#include "map/road_map.hpp"
#include "roadstar/atlas.hpp"
#include "weights/weights.hpp"

namespace roadstar::compiled {

// Everything that a .roadstar file holds. docs/compiled-maps.md describes the layout.
struct CompiledMap {
  RoadMap map;

  std::uint32_t default_metric = 0;
  std::vector<Weights::Derived> derived;  // per metric

  explicit CompiledMap(RoadMap from = {}) : map(std::move(from)), derived(map.metrics().size()) {}

  [[nodiscard]] Weights weights(const Metric& metric) const {
    return {map, metric, derived[map.number_of(metric)]};
  }
  // Derives all that a file holds, but for the indexes.
  void prepare() const;

  template <class Archive>
  void fields(Archive& archive) {
    archive("map", map);

    archive("default_metric", default_metric);
    derived.resize(map.metrics().size());
    std::uint64_t count = derived.size();
    archive("indexes/count", count);
    for (std::size_t i = 0; i < derived.size(); ++i) {
      archive(fmt::format("map/metrics/{}/arcs", i), derived[i].arcs);
      archive(fmt::format("map/metrics/{}/calibration", i), derived[i].calibration);
      archive(fmt::format("indexes/{}", i), derived[i].index);
    }
  }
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
