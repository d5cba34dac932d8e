#include "osm/streets.hpp"

#include "geo/hilbert.hpp"
#include "osm/countries.hpp"

namespace roadstar::osm {
namespace {

// Calls visit(first, last) for each unbroken run of the way's nodes that the file has.
template <class Visit>
void for_each_run(const Extract& extract, const Way& way, Visit visit) {
  for (std::uint32_t first = way.first, end = first; way.use && first < way.end; first = ++end) {
    while (end < way.end && extract.coordinates[extract.way_nodes[end]].known()) ++end;
    if (end > first + 1) visit(first, end - 1);
  }
}

// Per node of the extract, whether roads end there.
std::vector<bool> road_ends(const Extract& extract) {
  std::vector<bool> used(extract.node_ids.size()), ends(used);
  std::size_t points = 0;
  for (const Way& way : extract.ways) {
    for_each_run(extract, way, [&](std::uint32_t first, std::uint32_t last) {
      points += last + 1 - first;
      for (std::uint32_t i = first; i <= last; ++i) {
        const std::uint32_t node = extract.way_nodes[i];
        if (used[node] || i == first || i == last) ends[node] = true;
        used[node] = true;
      }
    });
  }
  for (const auto& [node, use] : extract.node_uses) {
    if (use.barrier || use.turning_place || use.timed || use.access != Access::open) ends[node] = true;
  }
  for (const Restriction& restriction : extract.restrictions) {
    const std::uint32_t via = restriction.via_node ? extract.node_ids.find(*restriction.via_node) : kNone;
    if (via != kNone) ends[via] = true;
  }
  return points <= kMostPointsKeptAsNodes ? used : ends;
}

NodeId add_road_end(Streets& streets, std::uint32_t point) {
  NodeId& node = streets.nodes[point];
  if (node == NodeId::none) {
    node = NodeId{streets.node_count()};
    streets.points.push_back(point);
    streets.degrees.push_back(0);
  }
  ++streets.degrees[index(node)];
  return node;
}

void add_road(Streets& streets, const Extract& extract, Streets::Source source, const Country& country) {
  const std::uint32_t from = extract.way_nodes[source.first];
  const std::uint32_t to = extract.way_nodes[source.last];
  // Some ways list a node twice in a row.
  if (from == to && source.last == source.first + 1) return;
  const WayUse& use = *extract.ways[source.way].use;
  streets.roads.push_back(
      {add_road_end(streets, from), add_road_end(streets, to), use.flags, use.importance});
  if (country.drives_on_left && !use.states_side) streets.roads.back().flags |= Road::kLeftHand;
  streets.sources.push_back(source);
  streets.accesses.push_back(use.access);
}

}  // namespace

Streets Streets::of(const Extract& extract) {
  const std::vector<bool> ends = road_ends(extract);
  Streets streets;
  streets.nodes.assign(ends.size(), NodeId::none);
  streets.way_roads.resize(extract.ways.size());
  // With near roads near in memory, every later stage misses the cache far less.
  const auto start_of = [&](std::size_t way) {
    const Coordinate start = extract.coordinates[extract.way_nodes[extract.ways[way].first]];
    return start.known() ? start.point() : geo::Point{};
  };
  streets.way_countries.resize(extract.ways.size());
  CountryFinder countries;
  for (const std::uint32_t way : geo::hilbert_order(extract.ways.size(), start_of)) {
    streets.way_roads[way].first = streets.road_count();
    for_each_run(extract, extract.ways[way], [&](std::uint32_t first, std::uint32_t last) {
      const Country country = countries.at(extract.coordinates[extract.way_nodes[first]].point());
      streets.way_countries[way] = country.code;
      for (std::uint32_t i = first + 1; i <= last; ++i) {
        if (ends[extract.way_nodes[i]])
          add_road(streets, extract, {way, std::exchange(first, i), i}, country);
      }
    });
    streets.way_roads[way].second = streets.road_count();
  }
  streets.node_uses.resize(streets.node_count());
  for (const auto& [point, use] : extract.node_uses) {
    if (streets.nodes[point] != NodeId::none) streets.node_uses[index(streets.nodes[point])] = use;
  }
  return streets;
}

}  // namespace roadstar::osm
