// Usage: benchmark_search PAIRS MAP...
// Times roadstar's searches beside Boost.Graph's on one thread, checks that the costs are equal, and prints
// a Markdown row for each. The jobs that use the index follow.

#include <ctime>
#include <map>
#include <random>

#include "boost_peer.hpp"
#include "map/geometry/snap.hpp"
#include "planner/queries/planner.hpp"

namespace roadstar::benchmark {
namespace {

using search::Algorithm;
using Pair = std::pair<Location, Location>;

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

BoostPeer peer_for(const RoadMap& map, const Metric& metric) {
  std::vector<std::array<double, 3>> positions;
  for (const StateId state : map.topology().node_states) {
    const auto [x, y, z] = map.positions().vectors[state];
    positions.push_back({1.0 * x, 1.0 * y, 1.0 * z});
  }
  std::vector<BoostPeer::Arc> arcs;
  for (DirectedRoad directed_road; directed_road.code < 2 * map.road_count(); ++directed_road.code) {
    if (map.road(directed_road.road()).open(directed_road.backward()))
      arcs.push_back({index(map.tail(directed_road)), index(map.head(directed_road)),
                      RoadMap::costs(metric).cost(directed_road)});
  }
  return {positions, arcs};
}

// Only pairs within one network, since roadstar answers the others without a search.
std::vector<Pair> random_pairs(const RoadMap& map, std::size_t count) {
  std::mt19937 random(2027);
  std::vector<Pair> pairs;
  while (pairs.size() < count) {
    const auto any = [&] {
      return location_of(map, NodeId{static_cast<std::uint32_t>(random() % map.node_count())});
    };
    Pair pair{any(), any()};
    if (in_one_component(map, pair.first, pair.second)) pairs.push_back(std::move(pair));
  }
  return pairs;
}

struct Contender {
  std::string name;
  std::function<Cost(const Pair&)> answer;
  double seconds = 0;
  std::vector<Cost> costs;
};

// They take turns in blocks, so that a busy moment slows them alike.
void race(std::span<const Pair> pairs, std::span<Contender> contenders) {
  constexpr std::size_t kBlock = 25;
  for (std::size_t first = 0; first < pairs.size(); first += kBlock) {
    for (Contender& contender : contenders) {
      const double start = thread_seconds();
      for (const Pair& pair : pairs.subspan(first, std::min(kBlock, pairs.size() - first)))
        contender.costs.push_back(contender.answer(pair));
      contender.seconds += (thread_seconds() - start) / static_cast<double>(pairs.size());
    }
  }
}

void report(const Contender& ours, const Contender& peer) {
  fmt::print("| {} | {:.3f} ms | {} | {:.3f} ms | {:.2f}x |\n", ours.name, 1e3 * ours.seconds, peer.name,
             1e3 * peer.seconds, peer.seconds / ours.seconds);
}

Contender searching(std::string name, Planner& planner) {
  return {std::move(name), [&planner](const Pair& pair) {
            const Route route = planner.route(pair.first, pair.second);
            return route.found() ? route.cost : -1;
          }};
}

// Closes ten of the roads that choose(pair) gives, evenly spaced.
template <class Choose>
Contender with_closures(std::string name, Planner& planner, std::span<const Pair> pairs, Choose choose) {
  std::map<const Pair*, Query> closures;
  for (const Pair& pair : pairs) {
    const std::vector<RoadId> roads = choose(pair);
    Changes changes;
    for (std::size_t i = 1; i <= 10 && !roads.empty(); ++i)
      changes.closed_roads.insert(roads[i * roads.size() / 11]);
    closures.emplace(&pair, Query{planner.weights().with(changes), {.algorithm = Algorithm::hierarchy}});
  }
  return {std::move(name), [&planner, closures](const Pair& pair) {
            planner.configure(closures.at(&pair));
            return planner.route(pair.first, pair.second).cost;
          }};
}

void race_with_index(const Atlas& atlas, std::span<const Pair> pairs, const Contender& dijkstra) {
  Planner indexed(atlas, {.algorithm = Algorithm::hierarchy});
  Planner closing(atlas);
  std::mt19937 random(1);
  const auto anywhere = [&](const Pair& /*pair*/) {
    std::vector<RoadId> roads(11);
    for (RoadId& road : roads) road = RoadId{static_cast<std::uint32_t>(random() % atlas.map().road_count())};
    return roads;
  };
  const auto on_route = [&](const Pair& pair) {
    std::vector<RoadId> roads;
    for (const Stretch& stretch : indexed.route(pair.first, pair.second).stretches)
      roads.push_back(stretch.directed_road.road());
    return roads;
  };
  std::size_t with_alternative = 0;
  Contender all[] = {searching("hierarchy with its path", indexed),
                     with_closures("ten roads closed at random", closing, pairs, anywhere),
                     with_closures("ten roads closed on the best route", closing, pairs, on_route),
                     {"one alternative", [&](const Pair& pair) {
                        Route route = indexed.route(pair.first, pair.second);
                        indexed.add_alternatives(route, 1);
                        with_alternative += route.alternatives.size();
                        return route.cost;
                      }}};
  race(pairs, all);
  if (all[0].costs != dijkstra.costs) fail("the hierarchy's costs differ from Boost's");
  for (const Contender& each : std::span(all).first(3)) report(each, dijkstra);
  all[3].name += fmt::format(" (found for {}%)", 100 * with_alternative / pairs.size());
  report(all[3], all[0]);
}

void run(std::size_t count, const std::vector<std::string>& maps) {
  const Atlas atlas = Atlas::open({.maps = maps});
  const auto pairs = random_pairs(atlas.map(), count);
  BoostPeer peer = peer_for(atlas.map(), atlas.metric());
  Planner ucs(atlas, {.algorithm = Algorithm::ucs});
  Planner astar(atlas, {.algorithm = Algorithm::astar});
  astar.route(pairs[0].first, pairs[0].second);
  Contender all[] = {
      {"Boost's Dijkstra",
       [&](const Pair& pair) { return peer.dijkstra(index(pair.first.node), index(pair.second.node)); }},
      searching("uniform-cost", ucs),
      {"Boost's A*",
       [&](const Pair& pair) { return peer.astar(index(pair.first.node), index(pair.second.node)); }},
      searching("A*", astar)};
  race(pairs, all);
  for (const Contender& each : all) {
    if (each.costs != all[0].costs) fail("the costs of {} differ from those of {}", each.name, all[0].name);
  }
  report(all[1], all[0]);
  report(all[3], all[2]);
  race_with_index(atlas, pairs, all[0]);
}

}  // namespace
}  // namespace roadstar::benchmark

int main(int count, char** arguments) try {
  if (count < 3) roadstar::fail("usage: benchmark_search PAIRS MAP...");
  roadstar::benchmark::run(std::stoul(arguments[1]), {arguments + 2, arguments + count});
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
