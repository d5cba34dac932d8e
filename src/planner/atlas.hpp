#pragma once

#include <string>
#include <vector>

#include "base/messages.hpp"
#include "base/units.hpp"
#include "compiled/compiled_map.hpp"
#include "formats/read_network.hpp"

namespace roadstar {

struct OpenOptions {
  std::vector<std::string> maps;  // files, a folder or a built-in name; none means "world"
  formats::ReadOptions reading;
  std::string profile;
  std::optional<double> snap_radius;
  unsigned threads = 0;
  compiled::Verify verify = compiled::Verify::always;
  Messages messages;
};

// An open map with its speed-up indexes. It is safe to share between threads, and copies are cheap.
class Atlas {
 public:
  static Atlas open(const OpenOptions& options);
  explicit Atlas(Network network, const OpenOptions& options = {});
  Atlas(compiled::CompiledMap compiled, const OpenOptions& options);

  [[nodiscard]] const RoadMap& map() const { return compiled_->map; }
  [[nodiscard]] const Messages& messages() const { return messages_; }
  [[nodiscard]] unsigned threads() const { return threads_; }
  [[nodiscard]] double snap_radius() const;

  // For an empty name, the cost that the map was opened with.
  [[nodiscard]] const Metric& metric(std::string_view name = {}) const;
  // The metric itself if it measures that quantity, or else the map's first that does.
  [[nodiscard]] const Metric* measuring(Quantity quantity, const Metric& metric) const;
  // The length that goes with a time, or the time that goes with a length.
  [[nodiscard]] const Metric* companion(const Metric& metric) const;

  [[nodiscard]] bool has_index(const Metric& metric) const { return slot(metric).peek() != nullptr; }
  // Whether the index came with a compiled file, which makes it the default algorithm.
  [[nodiscard]] bool came_indexed(const Metric& metric) const { return came_indexed_[number_of(metric)]; }
  // Builds it in memory if there is none.
  const hierarchy::Hierarchy& index(const Metric& metric) const;
  // The index if there is one, or else one without labels, which is built sooner and answers later.
  [[nodiscard]] const hierarchy::Hierarchy& any_index(const Metric& metric) const;

  // Writes a compiled map with an index for each of the costs, and for the default one. The caller commits
  // it.
  void save(OutputFile& file, const std::vector<std::string>& costs = {}) const;

 private:
  [[nodiscard]] hierarchy::Hierarchy build_index(const Metric& metric,
                                                 std::size_t label_bytes_per_state) const;
  [[nodiscard]] std::size_t number_of(const Metric& metric) const { return &metric - map().metrics().data(); }
  [[nodiscard]] const Lazy<hierarchy::Hierarchy>& slot(const Metric& metric) const {
    return compiled_->indexes[number_of(metric)];
  }

  std::shared_ptr<const compiled::CompiledMap> compiled_;
  std::vector<bool> came_indexed_;
  std::vector<Lazy<hierarchy::Hierarchy>> unlabelled_;  // per metric
  std::optional<double> snap_radius_;
  Lazy<double> default_radius_;
  unsigned threads_;
  Messages messages_;
};

}  // namespace roadstar
