#include "planner/snapping.hpp"

#include <cmath>

namespace roadstar {

std::optional<Location> snap_within_radius(const Atlas& atlas, geo::Point point, Spot spot) {
  const bool fits =
      atlas.map().surface() == geo::Surface::plane ? std::isfinite(point.x + point.y) : point.fits_earth();
  auto location = fits ? snap(atlas.map(), point, spot, atlas.snap_radius()) : std::nullopt;
  return location && location->moved <= atlas.snap_radius() ? std::move(location) : std::nullopt;
}

std::optional<Location> location_of(const Atlas& atlas, PlaceId place) {
  const RoadMap& map = atlas.map();
  const NodeId node = map.places().node(place);
  const Spot spot = map.info().streets ? Spot::centre : Spot::exact;
  auto location =
      node != NodeId::none ? location_of(map, node) : snap_within_radius(atlas, map.point(place), spot);
  if (!location) return location;
  location->name = map.places().name(place);
  location->place = place;
  return location;
}

}  // namespace roadstar
