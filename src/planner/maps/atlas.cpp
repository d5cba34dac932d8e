#include "roadstar/atlas.hpp"

#include "base/choice.hpp"
#include "base/embed.hpp"
#include "compiled/compiled_map.hpp"
#include "planner/maps/builtin_maps.hpp"

namespace roadstar {

ROADSTAR_EMBED(world_map, "world.roadstar")
ROADSTAR_EMBED(romania_map, "romania.roadstar")
ROADSTAR_EMBED(ivanovo_map, "ivanovo.roadstar")

std::optional<compiled::CompiledMap> builtin_map(const std::string& name) {
  const Choice<std::string_view> maps[] = {
      {"world", world_map()}, {"romania", romania_map()}, {"ivanovo", ivanovo_map()}};
  const auto bytes = find_choice(maps, name);
  if (!bytes) return std::nullopt;
  return compiled::open(Array<char>(*bytes, nullptr), name, Verify::never);
}

Atlas::Atlas(Network network, const OpenOptions& options)
    : Atlas(compiled::CompiledMap(RoadMap(std::move(network))), options) {}

Atlas::Atlas(compiled::CompiledMap compiled, OpenOptions options)
    : compiled_(std::make_shared<const compiled::CompiledMap>(std::move(compiled))),
      options_(std::move(options)) {}

const RoadMap& Atlas::map() const { return compiled_->map; }
Weights Atlas::weights(const Metric& metric) const { return compiled_->weights(metric); }
std::string_view Atlas::name(NodeId node) const { return map().label(node); }
std::string_view Atlas::name(PlaceId place) const { return map().places().name(place); }

double Atlas::snap_radius() const {
  return options_.snap_radius ? *options_.snap_radius : std::max(2000.0, map().diagonal() / 100);
}

const Metric& Atlas::metric(std::string_view name) const {
  return name.empty() ? map().metrics()[compiled_->default_metric] : map().metric(name);
}

void Atlas::build_index(std::string_view cost) const { weights(metric(cost)).index(threads(), messages()); }

}  // namespace roadstar
