#include "planner/maps.hpp"
#include "support/scratch.hpp"

namespace roadstar::test {
namespace {

using search::Algorithm;

constexpr Algorithm kOptimal[] = {Algorithm::astar, Algorithm::ucs, Algorithm::hierarchy};

void check_best(const Atlas& atlas, const std::string& way, double cost) {
  for (const Algorithm algorithm : kOptimal) {
    const Route route =
        Router(atlas).route(way.substr(0, 1), way.substr(way.size() - 1), {.algorithm = algorithm});
    CHECK(letters(route) == way);
    CHECK(cost_of(route) == cost);
    CHECK(route.optimal());
  }
}

TEST_CASE("a one-way street makes the trip back longer") {
  const Atlas atlas(draw("A>B 3, B>C 3, A-D 2, D-E 6, E-C 2", "A  B  C\n\nD     E"));
  check_best(atlas, "ABC", 6);
  check_best(atlas, "CEDA", 10);
}

TEST_CASE("A* is optimal when costs are not the straight line's unit") {
  const std::string picture = "S         G" + std::string(12, '\n') + "     M";
  check_best(Atlas(draw("S-G 15, S-M 6.5, M-G 6.5", picture)), "SMG", 13);
  check_best(Atlas(draw("S-G 10, S-M 4, M-G 4", picture)), "SMG", 8);
}

TEST_CASE("A* reopens a node under an inconsistent table") {
  Network network = draw("S>A 5, S>B 2, B>A 1, A>G 6");
  network.estimates = {{NodeId{3}, {NodeId{2}}, {7}}};
  const Atlas atlas(network);
  const Route route = Router(atlas).route("S", "G");
  CHECK(route.heuristic == HeuristicKind::table);
  CHECK(letters(route) == "SBAG");
  CHECK(route.expanded == 4);
}

TEST_CASE("a table that overestimates is used only on request, and is not called optimal") {
  Network network = draw("S>A 5, S>B 2, B>A 1, A>G 6");
  network.estimates = {{NodeId{3}, {NodeId{2}}, {70}}};
  const Atlas atlas(network);
  check_best(atlas, "SBAG", 9);
  const Route route = Router(atlas).route("S", "G", {.heuristic = HeuristicKind::table});
  CHECK(cost_of(route) == 11);
  CHECK_FALSE(route.optimal());
}

TEST_CASE("of parallel roads the cheapest is taken, in any order") {
  for (const char* roads :
       {"A>B 9, A>B 4, A>B 6, B>C 1", "A>B 4, A>B 9, A>B 6, B>C 1", "A>B 9, A>B 6, B>C 1, A>B 4"}) {
    const Atlas atlas(draw(roads));
    check_best(atlas, "ABC", 5);
    CHECK(cost_of(Router(atlas).route("A", "C", {.algorithm = Algorithm::greedy})) == 5);
  }
  const Atlas atlas(draw("A>B 9, A>B 4, A>B 6"));
  CHECK(atlas.map().id(Router(atlas).route("A", "B").stretches.at(0).directed_road.road()) == "r2");
}

TEST_CASE("zero-cost roads and loops end") {
  const Atlas atlas(draw("A-B 0, B-B 0, B-C 0, C-D 7"));
  check_best(atlas, "ABCD", 7);
  check_best(atlas, "BA", 0);
  check_best(atlas, "B", 0);
}

TEST_CASE("large costs add up and print in full") {
  check_best(Atlas(draw("A>B 1500000000, B>C 1500000000, A>C 2147483647, C>D 1")), "ACD", 2147483648);
  check_best(Atlas(draw("A>B 1500000000, B>C 1500000000, C>D 1")), "ABCD", 3000000001);
  const Atlas atlas(draw("A>B 0.1, B>C 0.2, C>D 123456789012.345, D>E 0.000001"));
  CHECK(atlas.metric().text(Router(atlas).route("A", "C").cost) == "0.3");
  CHECK(atlas.metric().text(Router(atlas).route("A", "D").cost) == "123456789012.645");
}

TEST_CASE(
    "of equal routes the one found first stays, and of equal priorities the one queued first goes first") {
  const Atlas unequal(draw("A-C 4, C-D 1, A-B 2, B-D 3"));
  CHECK(letters(Router(unequal).route("A", "D")) == "ABD");
  const Atlas equal(draw("A-C 2, A-B 2, B-D 3, C-D 3"));
  CHECK(letters(Router(equal).route("A", "D")) == "ACD");
}

TEST_CASE("towns with one name") {
  Network network = draw("1-2 5, 1-3 90, 4-5 1");
  network.ids_are_names = false;
  network.places = {{.name = "Ashby", .node = NodeId{0}},
                    {.name = "Newton", .node = NodeId{1}},
                    {.name = "Newton", .node = NodeId{2}}};
  const auto cost = [&](std::string_view to) {
    const Atlas atlas(network);
    return cost_of(Router(atlas).route("Ashby", to));
  };
  CHECK_THROWS_WITH(cost("Newton"), doctest::Contains("(id:2)\n  Newton (id:3)"));
  CHECK(cost("id:3") == 90);

  network.places[1].population = 100;
  network.places[2].population = 200;
  CHECK_THROWS_AS(cost("Newton"), InputError);
  network.places[2].population = 300;
  CHECK(cost("Newton") == 90);
  network.places[2].node = NodeId{3};
  CHECK(cost("Newton") == 5);

  network.places[2].population = 1000;
  network.places[1].region = "Kent";
  const Atlas atlas(network);
  CHECK(contains(Router(atlas).route("Ashby", "Newton").reason, "There is a route to \"Newton, Kent\""));
  CHECK(cost("newton, kent") == 5);
}

TEST_CASE("A* is optimal for all pairs on the teaching maps") {
  for (const char* name : {"romania", "ivanovo"}) {
    const Atlas atlas = Atlas::open({.maps = {name}});
    Planner astar(atlas), circle(atlas, {.heuristic = HeuristicKind::great_circle}),
        ucs(atlas, {.algorithm = Algorithm::ucs});
    const RoadMap& map = atlas.map();
    for (std::uint32_t pair = 0; pair < map.node_count() * map.node_count(); ++pair) {
      const auto from = map.id(NodeId{pair / map.node_count()});
      const auto to = map.id(NodeId{pair % map.node_count()});
      CHECK(route_of(astar, from, to).cost == route_of(ucs, from, to).cost);
      CHECK(route_of(circle, from, to).cost == route_of(ucs, from, to).cost);
    }
  }
}

}  // namespace
}  // namespace roadstar::test
