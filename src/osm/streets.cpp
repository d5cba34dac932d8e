#include "osm/streets.hpp"

#include <fmt/format.h>

#include <numeric>

#include "geo/distance.hpp"

namespace roadstar::osm {
namespace {

constexpr geo::Surface kEarth = geo::Surface::earth;
constexpr double kNearJunctionMetres = 400;
using Run = std::span<const std::uint32_t>;

std::string_view text_of(const fmt::format_int& number) { return {number.data(), number.size()}; }

// Calls visit(run) for each unbroken run of the way's nodes that the file has.
template <class Visit>
void for_each_run(const Extract& extract, const Way& way, Visit visit) {
  const Run nodes = extract.nodes_of(way);
  const auto known = [&](std::uint32_t node) { return extract.coordinates[node].known(); };
  for (auto first = nodes.begin(); way.use && first != nodes.end();) {
    const auto end = std::find_if_not(first, nodes.end(), known);
    if (std::adjacent_find(first, end, std::not_equal_to()) != end) visit(Run(first, end));
    first = std::find_if(end, nodes.end(), known);
  }
}

template <class Points>
float departure(Points first, Points end) {
  const auto next = std::find_if(first, end, [&](geo::Point point) { return point != *first; });
  return next == end ? 0 : static_cast<float>(geo::bearing(kEarth, *first, *next));
}

class Cutter {
 public:
  explicit Cutter(const Extract& extract) : extract_(extract), roles_(extract.node_ids.size()) {
    streets_.nodes.assign(roles_.size(), NodeId::none);
    streets_.network.costs = {{.name = "time", .unit = "s", .measured = true, .pays_turns = true},
                              {.name = "distance", .unit = "m", .measured = true}};
  }

  Streets cut() && {
    find_junctions();
    for (std::uint32_t way = 0; way < extract_.ways.size(); ++way) add_way(way);
    streets_.first_roads.push_back(static_cast<std::uint32_t>(streets_.details.size()));
    streets_.degrees.resize(streets_.network.node_count());
    for (Passage p; p.code < streets_.passage_count(); ++p.code) ++streets_.degrees[index(streets_.tail(p))];
    for (std::uint32_t way = 0; way < extract_.ways.size(); ++way) slow_near_junctions(way);
    streets_.node_uses.resize(streets_.network.node_count());
    for (const auto& [node, use] : extract_.node_uses) {
      if (streets_.nodes[node] != NodeId::none) streets_.node_uses[index(streets_.nodes[node])] = use;
    }
    return std::move(streets_);
  }

 private:
  enum class Role : std::uint8_t { unused, shape, delay, junction };

  void find_junctions() {
    std::size_t points = 0;
    for (const Way& way : extract_.ways) {
      for_each_run(extract_, way, [&](Run run) {
        points += run.size();
        for (const std::uint32_t node : run)
          roles_[node] = roles_[node] == Role::unused ? Role::shape : Role::junction;
        roles_[run.front()] = roles_[run.back()] = Role::junction;
      });
    }
    for (const auto& [node, use] : extract_.node_uses) {
      const bool decides = use.barrier || use.turning_place || use.access != Access::open;
      roles_[node] = std::max(roles_[node], decides ? Role::junction : Role::delay);
    }
    for (const Restriction& restriction : extract_.restrictions) {
      const std::uint32_t via = restriction.via_node ? extract_.node_ids.find(*restriction.via_node) : kNone;
      if (via != kNone) roles_[via] = Role::junction;
    }
    if (points <= kMostPointsKeptAsNodes) std::ranges::fill(roles_, Role::junction);
  }

  NodeId node_at(std::uint32_t point) {
    NodeId& node = streets_.nodes[point];
    if (node == NodeId::none) {
      Network& network = streets_.network;
      node = NodeId{static_cast<std::uint32_t>(network.node_count())};
      network.node_ids.push_back(text_of(fmt::format_int(extract_.node_ids[point])));
      network.points.push_back(extract_.coordinates[point].point());
    }
    return node;
  }

  void add_way(std::uint32_t number) {
    const Way& way = extract_.ways[number];
    const fmt::format_int id(extract_.way_ids[number]);
    streets_.first_roads.push_back(static_cast<std::uint32_t>(streets_.details.size()));
    std::size_t segments = 0;
    for_each_run(extract_, way, [&](Run run) {
      segments += run.size() - 1;
      for (std::size_t first = 0, last = 1; last < run.size(); ++last) {
        if (roles_[run[last]] != Role::junction) continue;
        const Run part = run.subspan(first, last + 1 - first);
        if (part.size() > 2 || part[0] != part[1]) add_road(way, text_of(id), part);
        first = last;
      }
    });
    if (segments > 0 && way.use->duration > 0) {
      // Of a crossing that the extract cuts short, only a share of the time is ours.
      share_out(way.use->duration * static_cast<double>(segments) /
                static_cast<double>(way.end - way.first - 1));
    }
  }

  void add_road(const Way& way, std::string_view id, Run run) {
    line_.clear();
    for (const std::uint32_t node : run) line_.push_back(extract_.coordinates[node].point());
    double delay = 0;
    for (const std::uint32_t node : run) {
      if (roles_[node] == Role::delay) delay += extract_.node_uses.at(node).delay;
    }

    Network& network = streets_.network;
    const WayUse& use = *way.use;
    const RoadId road =
        network.add_road({node_at(run.front()), node_at(run.back()), use.flags, use.importance});
    network.road_ids.push_back(id);
    network.road_names.set(index(road), extract_.texts[way.name]);
    network.road_refs.set(index(road), extract_.texts[way.ref]);
    network.set_shape(road, std::span(line_).subspan(1, line_.size() - 2));
    streets_.details.push_back(
        {use.access,
         {departure(line_.begin(), line_.end()), departure(line_.rbegin(), line_.rend())},
         way.name});

    const double length = geo::length(kEarth, line_);
    const auto seconds = [&](double speed) { return speed > 0 ? length / speed + delay : 0; };
    times().forward.push_back(seconds(use.speed[0]));
    times().backward.push_back(seconds(use.speed[1]));
    lengths().push_back(length);
  }

  // Gives the latest way's roads their parts of its time, by length.
  void share_out(double seconds) {
    const std::size_t first = streets_.first_roads.back();
    const double total = std::accumulate(lengths().begin() + first, lengths().end(), 0.0);
    for (std::size_t road = first; total > 0 && road < lengths().size(); ++road) {
      times().forward[road] = times().backward[road] = seconds * lengths()[road] / total;
    }
  }

  // The roads between two junctions of a way share the time lost at them.
  void slow_near_junctions(std::uint32_t way) {
    const std::optional<WayUse>& use = extract_.ways[way].use;
    if (!use || use->speed == use->speed_near_junctions) return;
    const std::vector<Road>& roads = streets_.network.roads;
    const auto is_junction = [&](NodeId node) { return streets_.degree(node) > 2; };
    const auto lost_per_metre = [&](bool backward) {
      return use->speed[backward] > 0 ? 1 / use->speed_near_junctions[backward] - 1 / use->speed[backward]
                                      : 0;
    };
    const std::uint32_t end = streets_.first_roads[way + 1];
    double length = 0;
    for (std::uint32_t first = streets_.first_roads[way], last = first; last < end; ++last) {
      length += lengths()[last];
      if (last + 1 < end && !is_junction(roads[last].to)) continue;
      const double reach =
          kNearJunctionMetres * (is_junction(roads[first].from) + is_junction(roads[last].to));
      for (const double share = length > reach ? reach / length : 1; first <= last; ++first) {
        times().forward[first] += share * lengths()[first] * lost_per_metre(false);
        times().backward[first] += share * lengths()[first] * lost_per_metre(true);
      }
      length = 0;
    }
  }

  CostColumn& times() { return streets_.network.costs[0]; }
  std::vector<double>& lengths() { return streets_.network.costs[1].forward; }

  const Extract& extract_;
  std::vector<Role> roles_;  // per node of the extract
  std::vector<geo::Point> line_;
  Streets streets_;
};

}  // namespace

Streets Streets::of(const Extract& extract) { return Cutter(extract).cut(); }

}  // namespace roadstar::osm
