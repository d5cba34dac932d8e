#include "osm/headings.hpp"

namespace roadstar::osm {
namespace {

template <class Nodes>
Headings::Heading heading_of(const Extract& extract, Nodes first, const Nodes& end, float squeeze) {
  const Coordinate start = extract.coordinates[*first];
  for (++first; first != end; ++first) {
    const Coordinate next = extract.coordinates[*first];
    const auto east = static_cast<float>(std::int64_t{next.x} - start.x) * squeeze;
    const auto north = static_cast<float>(next.y - start.y);
    if (const float length = std::sqrt(east * east + north * north); length > 0)
      return {east / length, north / length};
  }
  return {};
}

}  // namespace

Headings::Headings(const Extract& extract, const Streets& streets) {
  constexpr auto kRadians = static_cast<float>(geo::kRadiansPerDegree / Coordinate::kPerDegree);
  headings_.reserve(streets.directed_road_count());
  for (const Streets::Source& source : streets.sources) {
    const auto nodes = std::span(extract.way_nodes).subspan(source.first, source.last + 1 - source.first);
    const float squeeze = std::cos(static_cast<float>(extract.coordinates[nodes.front()].y) * kRadians);
    headings_.push_back(heading_of(extract, nodes.begin(), nodes.end(), squeeze));
    headings_.push_back(heading_of(extract, nodes.rbegin(), nodes.rend(), squeeze));
  }
}

}  // namespace roadstar::osm
