#include <set>

#include "base/text.hpp"
#include "map/geometry/gaps.hpp"
#include "map/places/spelling.hpp"
#include "planner/maps.hpp"
#include "weights/dijkstra.hpp"

// Each index against a look at everything.
namespace roadstar::test {
namespace {

// Spokes from one hub, some of them bent, among short roads.
Network star_among_roads(std::mt19937& random, geo::Point centre) {
  Network network = draw("H-A 1");
  network.info.surface = geo::Surface::earth;
  const auto near = [&](geo::Point point, double spread) {
    std::uniform_real_distribution<double> step(-spread, spread);
    return geo::Point{std::remainder(point.x + step(random), 360), point.y + step(random)};
  };
  network.points = {centre, near(centre, 0.1)};
  const auto add_node = [&](geo::Point point) {
    network.node_ids.push_back(std::to_string(network.points.size()));
    network.points.push_back(point);
    return NodeId{static_cast<std::uint32_t>(network.points.size() - 1)};
  };
  for (int i = 0; i < 300; ++i) {
    const geo::Point end = near(centre, 0.1);
    const NodeId from = i % 2 == 0 ? NodeId{0} : add_node(near(end, 0.01));
    const RoadId road = network.add_road({from, add_node(end)});
    network.costs.front().forward.push_back(1);
    if (i % 5 == 0) network.set_shape(road, std::array{near(end, 0.02)});
  }
  return network;
}

TEST_CASE("the segment tree misses no crossing and no gap, at a hub or over the antimeridian") {
  std::mt19937 random(1);
  for (const geo::Point centre : {geo::Point{10, 45}, geo::Point{179.98, -17}}) {
    const RoadMap map(star_among_roads(random, centre));
    const SegmentTree segments(map);
    std::set<std::pair<RoadId, RoadId>> expected, found;
    const auto left_of = [](geo::Point a, geo::Point b, geo::Point p) {
      const auto east = [&](geo::Point q) { return geo::eastward(geo::Surface::earth, a.x, q.x); };
      return east(b) * (p.y - a.y) - (b.y - a.y) * east(p);
    };
    for (const RoadId first : map.roads()) {
      for (const RoadId second : map.roads() | std::views::drop(index(first) + 1)) {
        map.for_each_segment(first, [&](geo::Point a, geo::Point b) {
          map.for_each_segment(second, [&](geo::Point c, geo::Point d) {
            if (left_of(a, b, c) * left_of(a, b, d) < -1e-30 && left_of(c, d, a) * left_of(c, d, b) < -1e-30)
              expected.emplace(first, second);
          });
        });
      }
    }
    for (const Crossing& crossing : find_crossings(segments)) found.emplace(crossing.first, crossing.second);
    CHECK(expected.size() > 100);
    CHECK((found == expected));

    for (const NodeId node : map.nodes()) {
      const geo::LocalFrame frame(map.surface(), map.point(node));
      const auto is_near = [&](geo::Point a, geo::Point b) {
        return frame.foot(a, b).squared_distance < 1e4;
      };
      std::set<RoadId> near, visited;
      for (const RoadId road : map.roads()) {
        map.for_each_segment(road, [&](geo::Point a, geo::Point b) {
          if (is_near(a, b)) near.insert(road);
        });
      }
      segments.around(
          map.point(node), 100, [](SegmentTree::Shared) { return false; },
          [&](const RoadSegment& segment) {
            if (is_near(segment.from, segment.to)) visited.insert(segment.road);
            return 100;
          });
      CHECK((visited == near));
    }
  }
}

TEST_CASE("the spelling index finds just the texts that are the fewest edits away") {
  std::mt19937 random(1);
  const auto word = [&] {
    const std::vector<std::string> letters{"a", "b", "e", "n", "1", "q", "я", " "};
    std::string text(random() % 50 == 0 ? 250 : 0, 'z');
    for (auto count = random() % 9; count > 0; --count) text += letters[random() % letters.size()];
    return text;
  };
  StringsBuilder builder;
  for (int i = 0; i < 500; ++i) builder.push_back(word());
  const Strings texts = std::move(builder).finish();
  const SpellingIndex spelling(texts);
  for (int trial = 0; trial < 200; ++trial) {
    const std::u32string wanted = code_points(word());
    const int limit = 1 + trial % 3;
    std::vector<std::vector<std::uint32_t>> by_edits(limit + 2);
    for (std::uint32_t row = 0; row < texts.size(); ++row)
      by_edits[std::min(edit_distance(wanted, code_points(texts[row]), limit), limit + 1)].push_back(row);
    int edits = 0;
    while (edits < limit && by_edits[edits].empty()) ++edits;
    auto rows = spelling.nearest(wanted, limit);
    std::ranges::sort(rows);
    CHECK((rows == by_edits[edits]));
  }
}

TEST_CASE("a better road is sought only within the snap radius") {
  const Network network = draw("A-B 1, C-D 1", "AB\n\n\nC                    D");
  const auto road_within = [&](double radius) {
    const Atlas atlas(network, {.snap_radius = radius});
    const geo::Point a = atlas.map().point(NodeId{0}), b = atlas.map().point(NodeId{1}),
                     c = atlas.map().point(NodeId{2});
    const geo::Point point{(a.x + b.x) / 2, a.y + (c.y - a.y) / 3};
    return atlas.map().id(locate(atlas, point).on_roads.front().road)[1];
  };
  CHECK(road_within(10) == '2');
  CHECK(road_within(1.5) == '1');
  CHECK_THROWS_WITH(road_within(0.5), doctest::Contains("is 1 from the nearest road"));
}

TEST_CASE("a one-to-all search's tree has the cheapest arc of each branch") {
  std::mt19937 random(1);
  const Atlas atlas(random_network(random, 80, true));
  const Weights weights(atlas.map(), atlas.metric());
  for (const auto direction : {Dijkstra::Direction::outward, Dijkstra::Direction::inward}) {
    Dijkstra dijkstra;
    dijkstra.run(weights, locate(atlas, "3"), direction);
    const auto tree = dijkstra.tree();
    const auto arcs = Dijkstra::arcs_of(tree, weights, direction);
    REQUIRE(tree.size() > 10);
    for (std::size_t i = 0; i < tree.size(); ++i) {
      const auto [state, parent, cost] = tree[i];
      CHECK(arcs[i] == (parent == kNone                             ? kNone
                        : direction == Dijkstra::Direction::outward ? weights.cheapest_arc(parent, state)
                                                                    : weights.cheapest_arc(state, parent)));
    }
  }
}

}  // namespace
}  // namespace roadstar::test
