#include "guidance/directions.hpp"

#include "osm/support/drawn_streets.hpp"
#include "output/directions_text.hpp"

namespace roadstar::test {
namespace {

// The instructions between the first and the last, after checking that the steps cover the route.
std::string told(const DrawnStreets& map, std::string_view ends) {
  const Route route = map.route(ends);
  const auto steps = guidance::directions(*route.map, route.stretches);
  REQUIRE(steps.size() >= 2);
  CHECK(steps.front().first == 0);
  CHECK(steps.back().first == route.stretches.size());
  std::string text;
  for (std::size_t i = 1; i < steps.size(); ++i) {
    CHECK(steps[i].first == steps[i - 1].end);
    if (i + 1 < steps.size()) text += (i > 1 ? ". " : "") + guidance::instruction(steps[i]);
  }
  return text;
}

TEST_CASE("a crossing is announced when the route turns or the name changes") {
  const DrawnStreets map(
      R"(
      n
    w x e f
      s   g)",
      {"wx | name=West Street", "xefg | name=East Street | ref=B 7", "nxs | name=Long Lane"});
  CHECK(told(map, "wn") == "Turn left onto Long Lane");
  CHECK(told(map, "ws") == "Turn right onto Long Lane");
  CHECK(told(map, "wg") == "Continue onto East Street (B 7)");
  CHECK(told(map, "ns").empty());
}

TEST_CASE("a road that turns off itself, or ends, says so") {
  const DrawnStreets map("a b c\n\n  d", {"abd | name=High Street", "bc | name=Mill Lane"});
  CHECK(told(map, "ad") == "Turn right to stay on High Street");
  CHECK(told(map, "dc") == "At the end of the road, turn right onto Mill Lane");
}

TEST_CASE("roundabout exits are counted, but not the roads that only come in") {
  const DrawnStreets map(
      R"(
        n
        d
    w  a c  e
        b
        s)",
      {"abcda | junction=roundabout", "wa", "sb | oneway=yes", "ce | ref=A 1", "dn | name=Hill Road"});
  CHECK(told(map, "we") == "At the roundabout, take the 1st exit onto A 1");
  CHECK(told(map, "wn") == "At the roundabout, take the 2nd exit onto Hill Road");
  CHECK(told(map, "wc") == "Enter the roundabout");
}

TEST_CASE("motorways have exits, forks and merges") {
  const DrawnStreets map(R"(
    a     b       c
                d        e
                        g     h
              f)",
                         {"abc | highway=motorway | ref=M1", "bd | highway=motorway_link | oneway=yes",
                          "de | highway=motorway_link | oneway=yes | name=Spur",
                          "dg | highway=motorway_link | oneway=yes", "fgh | highway=motorway | ref=M2"});
  CHECK(told(map, "ac").empty());
  CHECK(told(map, "ah") == "Take the exit on the right. Keep right towards M2. Merge onto M2");
}

TEST_CASE("a nameless link or another spelling adds no step") {
  const DrawnStreets map("a b c\n\n  d\n\n  e\n\n  f",
                         {"abc | name=High Street", "bd", "de | name=Rue Émile", "ef | name=rue Emile"});
  CHECK(told(map, "af") == "Turn right onto Rue Émile");
}

TEST_CASE("two turns across a divided street are one U-turn") {
  const DrawnStreets map("a   b   c\nf   e   d",
                         {"abc | name=Avenue | oneway=yes", "def | name=Avenue | oneway=yes", "be"});
  CHECK(told(map, "af") == "Make a U-turn and go back along Avenue");
}

TEST_CASE("boarding and leaving a ferry are steps") {
  const DrawnStreets map("a b     c d", {"ab", "bc | route=ferry | name=Sound Line", "cd | name=Quay"});
  CHECK(told(map, "ad") == "Take the ferry (Sound Line). Leave the ferry by Quay");
}

TEST_CASE("the text gives each step's distance and time, from and to points in mid-road") {
  const DrawnStreets map("a       b c\n\n\n\n        d",
                         {"abc | name=First | maxspeed=45", "bd | name=Second"});
  const Atlas& atlas = map.atlas();
  const Route route = Router(atlas).route("0,0.0008983", "-0.0004522,0.0017966");
  const auto steps = guidance::directions(atlas.map(), route.stretches);
  CHECK(steps.front().location.x == doctest::Approx(0.0008983).epsilon(1e-7));
  CHECK(steps.back().location.y == doctest::Approx(-0.0004522).epsilon(1e-7));
  CHECK(steps[1].bearing_before == 90);
  CHECK(steps[1].bearing_after == 180);
  std::string text;
  output::append_directions(text, atlas.map(), route.stretches, {atlas.map(), atlas.metric("time")},
                            {atlas.map(), atlas.metric("distance")});
  CHECK(text.starts_with("  1. Head east on First - 100 m, 10 s\n  2. Turn right onto Second - 50 m, "));
  CHECK(text.ends_with("  3. Arrive at your destination\n"));
}

TEST_CASE("distances and times are rounded as people say them") {
  CHECK(output::spoken_distance(347) == "350 m");
  CHECK(output::spoken_distance(996) == "1.0 km");
  CHECK(output::spoken_duration(59.7) == "1 min");
  CHECK(output::spoken_duration(3890) == "1 h 05 min");
}

TEST_CASE("a map without positions or names still has directions") {
  const Scratch scratch;
  const Atlas atlas =
      Atlas::open({.maps = {scratch.write("roads.csv", "from,to,cost\nA,B,1\nB,C,1\nB,D,1\n")}});
  const auto steps = guidance::directions(atlas.map(), Router(atlas).route("A", "C").stretches);
  REQUIRE(steps.size() == 2);
  CHECK(guidance::instruction(steps.front()) == "Set out");
  CHECK(steps.front().end == 2);
  CHECK(guidance::directions(atlas.map(), {}).empty());
}

}  // namespace
}  // namespace roadstar::test
