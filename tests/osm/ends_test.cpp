#include "osm/support/drawn_streets.hpp"
#include "planner/places/locate.hpp"
#include "planner/queries/cost_matrix.hpp"
#include "planner/queries/queries.hpp"

namespace roadstar::test {
namespace {

// The point at a column and a row of a drawing.
std::string at(double column, double row) {
  return fmt::format("{:.7f},{:.7f}", -row * 25 / 110'574.28, column * 25 / 111'319.49);
}

std::string_view road_at(const Route& route, const Location& end) {
  return route.map->name(end.on_roads.front().road);
}

// A ring road, with an island, a lane that only leads in and one that only leads out.
DrawnStreets traps() {
  return {
      R"(a   b    c    d
    i    o
p q

h             e)",
      {"abcdeha | name=Ring", "pq | name=Island", "bi | name=In | oneway=yes", "oc | name=Out | oneway=yes"}};
}

TEST_CASE("a point snaps to a road from which the trip can be made") {
  const DrawnStreets map = traps();
  const std::string ring = at(14, 2);
  const std::array<std::string, 3> rows[] = {
      {at(1.5, 2), ring, "Ring to Ring"}, {at(1.2, 2), at(1.8, 2), "Island to Island"},
      {at(4, 0.9), ring, "Ring to Ring"}, {ring, at(4, 0.9), "Ring to In"},
      {at(9, 0.9), ring, "Out to Ring"},  {ring, at(9, 0.9), "Ring to Ring"}};
  for (const auto& row : rows) {
    const Route route = Router(map.atlas()).route(row[0], row[1]);
    REQUIRE(route.found());
    CHECK(fmt::format("{} to {}", road_at(route, route.from), road_at(route, route.to)) == row[2]);
  }
}

TEST_CASE("a matrix chooses each cell's ends as a single route does") {
  const DrawnStreets map = traps();
  const std::vector<std::string> points{at(1.2, 2), at(1.8, 2), at(4, 0.9), at(9, 0.9), at(14, 2)};
  const auto stops = locate_all(map.atlas(), points);
  for (const auto algorithm : {search::Algorithm::astar, search::Algorithm::hierarchy}) {
    Planner planner(map.atlas(), {.algorithm = algorithm});
    CostMatrix(planner, stops, stops.size(), false)
        .for_each_row(stops, 1, [&](std::size_t source, const CostMatrix::Row& row) {
          for (std::size_t target = 0; target < stops.size(); ++target) {
            const Route route = planner.route(stops[source], stops[target]);
            CHECK(route.found());
            CHECK(row.costs[target] == route.cost);
          }
        });
  }
}

TEST_CASE("a door is on its street, and not on what runs nearer to it") {
  for (const std::string other : {"tunnel=yes | highway=primary", "route=ferry", "highway=motorway"}) {
    INFO(other);
    const DrawnStreets map("a       b\n\nc       d", {"ab | name=Other | " + other, "acdb | name=Street"});
    const Route route = Router(map.atlas()).route(at(4, 0.6), place_of('b'));
    CHECK(road_at(route, route.from) == "Street");
    const Route under_way = Router(map.atlas()).route(at(4, 0), place_of('b'));
    CHECK(road_at(under_way, under_way.from) == "Other");
  }
}

TEST_CASE("a trip turns round at a stop if nothing else is legal") {
  const DrawnStreets map("a   b   c", {"ab", "bc | oneway=yes"});

  const Route route = Router(map.atlas())
                          .route(locate_all(map.atlas(), std::vector{place_of('a'), at(2, 0), place_of('a')}),
                                 {.travel = {.cost = "distance"}});
  REQUIRE(route.found());
  CHECK(route.metric->value(route.cost) == about(100));
}

}  // namespace
}  // namespace roadstar::test
