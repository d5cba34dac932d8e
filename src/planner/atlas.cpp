#include "planner/atlas.hpp"

#include "hierarchy/build.hpp"
#include "map/snap.hpp"

namespace roadstar {

// Labels then take about as much of a compiled file as the map itself.
constexpr std::size_t kLabelBytesPerState = 170;

Atlas::Atlas(Network network, const OpenOptions& options)
    : Atlas(compiled::CompiledMap(RoadMap(std::move(network))), options) {}

Atlas::Atlas(compiled::CompiledMap compiled, const OpenOptions& options)
    : compiled_(std::make_shared<const compiled::CompiledMap>(std::move(compiled))),
      snap_radius_(options.snap_radius),
      threads_(options.threads),
      messages_(options.messages) {
  for (const Metric& each : map().metrics()) came_indexed_.push_back(has_index(each));
}

double Atlas::find_default_radius() const { return default_snap_radius(map()); }

const Metric& Atlas::metric(std::string_view name) const {
  return name.empty() ? map().metrics()[compiled_->default_metric] : map().metric(name);
}

const Metric* Atlas::measuring(Quantity quantity, const Metric& metric) const {
  const auto measures = [&](const Metric& each) {
    const auto unit = unit_named(each.unit);
    return unit && unit->quantity == quantity;
  };
  if (measures(metric)) return &metric;
  const auto found = std::ranges::find_if(map().metrics(), measures);
  return found == map().metrics().end() ? nullptr : &*found;
}

const Metric* Atlas::companion(const Metric& metric) const {
  const auto unit = unit_named(metric.unit);
  if (!unit) return nullptr;
  return measuring(unit->quantity == Quantity::time ? Quantity::length : Quantity::time, metric);
}

const hierarchy::Hierarchy& Atlas::index(const Metric& metric, bool with_labels) const {
  return slot(metric).get([&] {
    hierarchy::BuildOptions options;
    options.threads = threads_;
    if (const Metric* second = companion(metric)) options.second = &map().arc_costs(*second);
    options.label_bytes_per_state = with_labels ? kLabelBytesPerState : 0;
    options.progress = [&](double done) { messages_.progress("building the index", done); };
    return hierarchy::build(map().graph(), map().arc_costs(metric), options);
  });
}

void Atlas::save(OutputFile& file, const std::vector<std::string>& costs) const {
  std::vector<const Metric*> wanted{&metric()};
  for (const std::string& cost : costs) wanted.push_back(&metric(cost));
  for (const Metric* each : wanted) index(*each);
  compiled::save(*compiled_, file);
}

}  // namespace roadstar
