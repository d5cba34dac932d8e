#include "osm/roundabouts.hpp"

#include "geo/distance.hpp"

namespace roadstar::osm {
namespace {

// The tip of an arm's island lies within this distance of the ring.
constexpr double kFlareMetres = 60;

}  // namespace

Roundabouts::Roundabouts(const Extract& extract, const Streets& streets, const Headings& headings)
    : extract_(extract),
      streets_(streets),
      headings_(headings),
      on_ring_(streets.node_count()),
      leaves_nearby_(streets.directed_road_count()),
      enters_nearby_(streets.directed_road_count()) {
  for (const RoadId id : ids_below<RoadId>(streets.road_count())) {
    const Road& road = streets.roads[index(id)];
    if (!road.has(Road::kRoundabout) || !road.one_way()) continue;
    const DirectedRoad flow = DirectedRoad::of(id, road.open(true));
    rings_[streets.tail(flow)].out = flow;
    rings_[streets.head(flow)].in = flow;
    on_ring_[index(road.from)] = on_ring_[index(road.to)] = true;
  }
  if (rings_.empty()) return;

  Lanes lanes(streets.node_count(), {kNone, kNone});
  std::vector<DirectedRoad> arms;
  for (DirectedRoad p; p.code < streets.directed_road_count(); ++p.code) {
    if (!streets.road(p).one_way() || streets.road(p).has(Road::kRoundabout)) continue;
    if (on_ring_[index(streets.tail(p))]) arms.push_back(p);
    std::uint32_t& lane = lanes[index(streets.tail(p))][streets.open(p)];
    lane = lane == kNone ? p.code : kSeveral;
  }
  for (const DirectedRoad arm : arms) mark_flare(arm, lanes);
}

// Follows a one-way lane away from the ring, with its traffic or against it, up to where it meets another.
void Roundabouts::mark_flare(DirectedRoad outward, const Lanes& lanes) {
  const auto point = [&](NodeId node) { return extract_.coordinates[streets_.points[index(node)]].point(); };
  const geo::LocalFrame frame(geo::Surface::earth, point(streets_.tail(outward)));
  const bool leaves = streets_.open(outward);
  while (true) {
    const NodeId node = streets_.head(outward);
    const geo::Point offset = frame.flatten(point(node));
    auto marked = leaves ? leaves_nearby_[outward.code] : enters_nearby_[outward.reversed().code];
    if (marked || on_ring_[index(node)] || std::hypot(offset.x, offset.y) > kFlareMetres) return;
    marked = true;
    if (lanes[index(node)][leaves] >= kSeveral || lanes[index(node)][!leaves] == kSeveral) return;
    outward = {lanes[index(node)][leaves]};
  }
}

bool Roundabouts::goes_upstream(DirectedRoad in, DirectedRoad out) const {
  const Ring& ring = rings_.at(streets_.head(in));
  if (!ring.in || !ring.out || streets_.road(in).has(Road::kRoundabout) ||
      streets_.road(out).has(Road::kRoundabout))
    return false;
  return geo::in_sector(headings_.bearing(out), headings_.bearing(ring.in->reversed()),
                        headings_.bearing(in.reversed()), headings_.bearing(*ring.out));
}

}  // namespace roadstar::osm
