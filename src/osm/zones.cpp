#include "osm/zones.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "map/components.hpp"
#include "map/graph/topology.hpp"

namespace roadstar::osm {
namespace {

Graph without_borders(const Turns& turns) {
  const Graph& graph = turns.graph;
  std::vector<ArcId> first_arc(1);
  std::vector<StateId> heads;
  heads.reserve(graph.arc_count());
  for (StateId trail{}; trail < graph.state_count(); ++trail) {
    for (const ArcId arc : graph.arcs(trail)) {
      if (turns.borders[arc] == Border::none) heads.push_back(graph.heads[arc]);
    }
    first_arc.push_back(static_cast<ArcId>(heads.size()));
  }
  return {std::move(first_arc), std::move(heads)};
}

// A trail from each network of open roads, the largest first.
std::vector<StateId> open_networks(const Streets& streets, const TurnBans& bans, const Turns& turns) {
  const auto components = strong_components(without_borders(turns));
  std::vector<std::uint32_t> sizes(components.size());
  std::vector<StateId> seeds;
  for (StateId trail{}; trail < components.size(); ++trail) {
    const bool is_open = streets.access(bans.last_of(trail)) == Access::open;
    if (is_open && sizes[components[trail]]++ == 0) seeds.push_back(trail);
  }
  std::ranges::sort(seeds, std::greater(),
                    [&](StateId seed) { return std::pair(sizes[components[seed]], ~seed); });
  return seeds;
}

// The fewest borders to each trail from the first seed that reaches it at all.
template <class IsBorder>
std::vector<std::uint32_t> depths_from(std::span<const StateId> seeds, const Graph& graph,
                                       IsBorder is_border) {
  std::vector<std::uint32_t> depths(graph.state_count(), kNone);
  std::vector<StateId> level, deeper;
  for (const StateId seed : seeds) {
    level = {seed};
    for (std::uint32_t depth = 0; !level.empty(); ++depth, level.swap(deeper)) {
      while (!level.empty()) {
        const StateId trail = level.back();
        level.pop_back();
        if (depths[trail] != kNone) continue;
        depths[trail] = depth;
        for (const ArcId arc : graph.arcs(trail)) {
          if (depths[graph.heads[arc]] == kNone)
            (is_border(arc) ? deeper : level).push_back(graph.heads[arc]);
        }
      }
    }
  }
  return depths;
}

}  // namespace

Zones::Zones(const Streets& streets, const TurnBans& bans, const Turns& turns, unsigned threads) {
  if (std::ranges::all_of(turns.borders, [](Border border) { return border == Border::none; })) return;
  std::vector<StateId> seeds;
  ReverseGraph reverse;
  side_by_side(
      threads, [&] { seeds = open_networks(streets, bans, turns); },
      [&] { reverse = ReverseGraph::of(turns.graph); });
  const auto is_border = [&](ArcId arc) { return turns.borders[arc] != Border::none; };
  side_by_side(
      threads, [&] { depths_in_ = depths_from(seeds, turns.graph, is_border); },
      [&] {
        depths_out_ = depths_from(seeds, reverse.graph,
                                  [&](ArcId arc) { return is_border(reverse.original_arcs[arc]); });
      });
}

Zones::Phase Zones::after(Phase phase, std::uint32_t from, std::uint32_t to, Border border) const {
  if (depths_in_.empty()) return phase;
  const auto rises = [&](std::uint32_t low, std::uint32_t high) {
    return border == Border::none ? low <= high : low < high;
  };
  if (phase == Phase::leaving) {
    if (rises(depths_out_[to], depths_out_[from])) return Phase::leaving;
    // A gate with the main network on both sides leads to no one's door.
    if (border != Border::gate) return Phase::arriving;
  }
  return rises(depths_in_[from], depths_in_[to]) ? Phase::arriving : Phase::barred;
}

}  // namespace roadstar::osm
