#include "hierarchy/networks.hpp"

#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <numeric>

namespace roadstar::hierarchy::test {
namespace {

Cost up_to(Random& random, Cost most) { return static_cast<Cost>(random() % (most + 1)); }

StateId any_state(Random& random, std::uint32_t states) { return static_cast<StateId>(random() % states); }

ArcCosts column(const std::vector<Arc>& arcs, Cost Arc::* member) {
  std::vector<Cost> wide(arcs.size());
  std::ranges::transform(arcs, wide.begin(), member);
  if (std::ranges::any_of(wide, [](Cost cost) { return cost >> 32 != 0; })) return {{}, std::move(wide)};
  return {std::vector<std::uint32_t>(wide.begin(), wide.end()), {}};
}

void join(std::vector<Arc>& arcs, Random& random, std::uint32_t tail, std::uint32_t head, Cost most,
          bool two_way) {
  const Arc arc{tail, head, up_to(random, most), up_to(random, most)};
  arcs.push_back(arc);
  if (two_way) arcs.push_back({head, tail, arc.cost, arc.second});
}

// Has loops, parallel arcs and several components.
Network scattered(Random& random, const char* name, std::uint32_t states, unsigned roads, Cost most,
                  bool two_way) {
  std::vector<Arc> arcs;
  for (unsigned road = 0; road < roads; ++road) {
    const std::uint32_t tail = any_state(random, states);
    join(arcs, random, tail, any_state(random, states), most, two_way);
  }
  return {name, states, arcs};
}

// A ring of suburbs round a centre too dense to contract.
Network dense_centre(Random& random, Cost most, bool two_way) {
  constexpr std::uint32_t kCentre = 260;
  constexpr std::uint32_t kStates = 400;
  std::vector<Arc> arcs;
  for (std::uint32_t tail = 0; tail < kCentre; ++tail) {
    for (std::uint32_t head = 0; head < (two_way ? tail : kCentre); ++head) {
      join(arcs, random, tail, head, most, two_way);
    }
  }
  for (std::uint32_t suburb = kCentre; suburb < kStates; ++suburb) {
    join(arcs, random, suburb, any_state(random, kStates), most, two_way);
    join(arcs, random, any_state(random, kStates), suburb, most, two_way);
  }
  return {"dense centre", kStates, arcs};
}

Network chain(Random& random, std::uint32_t states) {
  std::vector<Arc> arcs;
  for (std::uint32_t state = 1; state < states; ++state) join(arcs, random, state - 1, state, 9, false);
  return {"one-way chain", states, arcs};
}

Costs add(const Costs& a, const Costs& b) { return {a.first + b.first, a.second + b.second}; }

constexpr Costs kNoWay{kUnreachable, 0};

}  // namespace

Network::Network(std::string title, std::uint32_t states, std::vector<Arc> unsorted)
    : name(std::move(title)), arcs(std::move(unsorted)) {
  std::ranges::sort(arcs, {}, &Arc::tail);
  std::vector<ArcId> first(states + 1);
  std::vector<StateId> heads;
  for (const Arc& arc : arcs) {
    ++first[arc.tail + 1];
    heads.push_back(StateId{arc.head});
  }
  std::partial_sum(first.begin(), first.end(), first.begin(), [](ArcId a, ArcId b) { return ArcId{a + b}; });
  graph = {std::move(first), std::move(heads)};
  costs = column(arcs, &Arc::cost);
  seconds = column(arcs, &Arc::second);
}

Network grid(Random& random, std::uint32_t side, Cost most, bool two_way) {
  std::vector<Arc> arcs;
  const auto street = [&](std::uint32_t a, std::uint32_t b) {
    join(arcs, random, a, b, most, two_way);
    if (!two_way) join(arcs, random, b, a, most, false);
  };
  for (std::uint32_t state = 0; state < side * side; ++state) {
    if (state % side > 0) street(state, state - 1);
    if (state >= side) street(state, state - side);
  }
  return {"grid", side * side, arcs};
}

Network wheel(Random& random, std::uint32_t spokes) {
  std::vector<Arc> arcs;
  for (std::uint32_t rim = 1; rim <= spokes; ++rim) {
    join(arcs, random, 0, rim, 1000, true);
    join(arcs, random, rim, rim % spokes + 1, 100, false);
  }
  return {"wheel", spokes + 1, arcs};
}

std::vector<Network> networks_of_every_kind(Random& random) {
  return {scattered(random, "one state", 1, 2, 5, false),
          scattered(random, "no arcs", 5, 0, 5, false),
          scattered(random, "sparse one-way", 200, 400, 1000, false),
          scattered(random, "sparse two-way", 200, 260, 1000, true),
          scattered(random, "many ties", 80, 240, 2, false),
          scattered(random, "all free", 80, 200, 0, false),
          scattered(random, "half free", 120, 200, 1, true),
          scattered(random, "sums past 32 bits", 150, 400, (Cost{1} << 31), false),
          scattered(random, "huge costs", 60, 120, (Cost{1} << 52), true),
          scattered(random, "nearly complete", 40, 3000, 100, false),
          grid(random, 20, 3, true),
          grid(random, 20, 1000, false),
          dense_centre(random, 300, false),
          dense_centre(random, 1000, true),
          wheel(random, 600),
          chain(random, 500)};
}

std::vector<Anchor> random_anchors(Random& random, const Network& network) {
  const std::uint32_t states = network.graph.state_count();
  if (random() % 2 == 0) return {{any_state(random, states)}};
  std::vector<Anchor> anchors(random() % 4);
  for (Anchor& anchor : anchors) anchor = {any_state(random, states), up_to(random, 20), up_to(random, 20)};
  return anchors;
}

std::vector<Costs> dijkstra(const Network& network, const std::vector<Anchor>& anchors, Direction direction) {
  struct Weight {
    Costs costs;
  };
  const std::uint32_t origin = network.graph.state_count();
  std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
  std::vector<Weight> weights;
  for (const Arc& arc : network.arcs) {
    ends.push_back(direction == Direction::kForward ? std::pair(arc.tail, arc.head)
                                                    : std::pair(arc.head, arc.tail));
    weights.push_back({{arc.cost, arc.second}});
  }
  for (const Anchor& anchor : anchors) {
    ends.emplace_back(origin, anchor.state);
    weights.push_back({{anchor.cost, anchor.second}});
  }
  const boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Weight> graph(
      boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), weights.begin(), origin + 1);
  std::vector<Costs> costs(origin + 1);
  const auto index = boost::get(boost::vertex_index, graph);
  boost::dijkstra_shortest_paths(graph, origin, boost::dummy_property_map(),
                                 boost::make_iterator_property_map(costs.begin(), index),
                                 boost::get(&Weight::costs, graph), index, std::less(), add, kNoWay, Costs{},
                                 boost::default_dijkstra_visitor());
  costs.pop_back();
  return costs;
}

Costs cheapest(const std::vector<Costs>& from_sources, const std::vector<Anchor>& targets) {
  Costs best = kNoWay;
  for (const Anchor& target : targets) {
    best = std::min(best, add(from_sources[target.state], {target.cost, target.second}));
  }
  return best;
}

}  // namespace roadstar::hierarchy::test
