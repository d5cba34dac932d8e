#include "planner/atlas.hpp"

#include "hierarchy/build.hpp"

namespace roadstar {

Atlas::Atlas(Network network, const OpenOptions& options)
    : Atlas(compiled::CompiledMap(RoadMap(std::move(network))), options) {}

Atlas::Atlas(compiled::CompiledMap compiled, const OpenOptions& options)
    : compiled_(std::make_shared<const compiled::CompiledMap>(std::move(compiled))),
      unlabelled_(compiled_->indexes.size()),
      snap_radius_(options.snap_radius),
      threads_(options.threads),
      messages_(options.messages) {
  for (const Metric& each : map().metrics()) came_indexed_.push_back(has_index(each));
}

double Atlas::snap_radius() const {
  return snap_radius_ ? *snap_radius_
                      : default_radius_.get([&] { return std::max(2000.0, map().diagonal() / 100); });
}

const Metric& Atlas::metric(std::string_view name) const {
  return name.empty() ? map().metrics()[compiled_->default_metric] : map().metric(name);
}

const Metric* Atlas::measuring(Quantity quantity, const Metric& metric) const {
  if (const auto unit = unit_named(metric.unit); unit && unit->quantity == quantity) return &metric;
  const auto measure = map().measure_of(quantity);
  return measure ? measure->metric : nullptr;
}

const Metric* Atlas::companion(const Metric& metric) const {
  const auto unit = unit_named(metric.unit);
  if (!unit) return nullptr;
  return measuring(unit->quantity == Quantity::time ? Quantity::length : Quantity::time, metric);
}

hierarchy::Hierarchy Atlas::build_index(const Metric& metric, std::size_t label_bytes_per_state) const {
  hierarchy::BuildOptions options{.threads = threads_, .label_bytes_per_state = label_bytes_per_state};
  if (const Metric* second = companion(metric)) options.second = &map().arc_costs(*second);
  options.progress = [&](double done) { messages_.progress("building the index", done); };
  return hierarchy::build(map().graph(), map().arc_costs(metric), options);
}

const hierarchy::Hierarchy& Atlas::index(const Metric& metric) const {
  return slot(metric).get([&] { return build_index(metric, hierarchy::kLabelBytesPerState); });
}

const hierarchy::Hierarchy& Atlas::any_index(const Metric& metric) const {
  if (has_index(metric)) return index(metric);
  return unlabelled_[number_of(metric)].get([&] { return build_index(metric, 0); });
}

void Atlas::save(OutputFile& file, const std::vector<std::string>& costs) const {
  std::vector<const Metric*> wanted{&metric()};
  for (const std::string& cost : costs) wanted.push_back(&metric(cost));
  for (const Metric* each : wanted) index(*each);
  compiled::save(*compiled_, file);
}

}  // namespace roadstar
