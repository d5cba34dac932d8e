#include "planner/maps/builtin_maps.hpp"

#include "base/choice.hpp"
#include "base/embed.hpp"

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

}  // namespace roadstar
