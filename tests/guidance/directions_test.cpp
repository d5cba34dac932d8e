#include "guidance/directions.hpp"

#include "osm/support/drawn_streets.hpp"
#include "output/routes/route_output.hpp"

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
  CHECK(told(map, "ah") == "Take the exit on the right. Keep right towards M2. Merge right onto M2");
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

struct Drawing {
  std::string_view shows;
  std::string_view picture;
  std::vector<std::string> elements;
  std::string_view ends;
  std::string_view told;
};

void check_told(std::span<const Drawing> drawings) {
  for (const Drawing& drawing : drawings) {
    INFO(drawing.shows);
    CHECK(told(DrawnStreets(drawing.picture, drawing.elements), drawing.ends) == drawing.told);
  }
}

TEST_CASE("every real turn gets a step with its side") {
  const Drawing drawings[] = {
      {"a left turn onto a divided road",
       "a   b   c\nd   e   f\n\n    s",
       {"cba | name=Avenue | oneway=yes", "def | name=Avenue | oneway=yes", "se | name=Lane",
        "eb | name=Avenue"},
       "sa",
       "Turn left onto Avenue"},
      {"a T-junction onto an unnamed one-way road",
       "a   b   c\n\n    s",
       {"abc | oneway=yes", "sb"},
       "sc",
       "Turn right"},
      {"a slip road round a corner",
       "    n\n    x  r   e\n     q\n\n    p\n\n    s",
       {"spxn | name=Main", "xre | name=Cross", "pqr | oneway=yes"},
       "se",
       "Turn right onto Cross"},
      {"an exit that runs straight while the motorway bends",
       "          c\na   b       d",
       {"abc | highway=motorway | ref=M1", "bd | highway=motorway_link | oneway=yes"},
       "ad",
       "Take the exit on the right"},
      {"the motorway there",
       "          c\na   b       d",
       {"abc | highway=motorway | ref=M1", "bd | highway=motorway_link | oneway=yes"},
       "ac",
       ""},
      {"a three-way split",
       "          c\na   b     d\n          e",
       {"ab", "bc", "bd | name=Mid", "be"},
       "ad",
       "Keep to the middle onto Mid"},
      {"its side", "          c\na   b     d\n          e", {"ab", "bc", "bd", "be"}, "ae", "Keep right"},
      {"a Y", "       c\n\na   b\n\n        d", {"ab", "bc", "bd"}, "ad", "Keep right"},
      {"straight on where the road turns away",
       "a b c\n\n  d",
       {"abd | name=High Street", "bc | name=Mill Lane"},
       "ac",
       "Go straight onto Mill Lane"},
      {"a ferry round corners",
       "a b\n\n\n  c d",
       {"ab", "bc | route=ferry", "cd | name=Quay"},
       "ad",
       "Turn right and take the ferry. Leave the ferry and turn left onto Quay"},
      {"a car train",
       "a b     c d",
       {"ab", "bc | route=shuttle_train", "cd"},
       "ad",
       "Take the car train. Leave the car train"},
      {"a sharp turn onto another road",
       "a       b   c\nd",
       {"abc | name=Main", "bd | name=Side"},
       "ad",
       "Turn sharp right onto Side"},
      {"two carriageways that merge",
       "a     b\n       c    d\nf     e",
       {"abc | name=Avenue | oneway=yes", "cef | name=Avenue | oneway=yes", "cd | name=Avenue"},
       "ad",
       ""},
      {"two that part",
       "a     b\n       c    d\nf     e",
       {"abc | name=Avenue | oneway=yes", "cef | name=Avenue | oneway=yes", "cd | name=Avenue"},
       "df",
       ""},
      {"a bend with no junction", "a b\n\n  c", {"ab | name=Lane", "bc | name=Lane"}, "ac", ""}};
  check_told(drawings);
}

TEST_CASE("exits that share a node are each counted") {
  const std::string_view picture = R"(
      n  m

      d
w    a c    e
      b

     s  t)";
  const std::vector<std::string> ways{"abcda | junction=roundabout", "wa", "sb", "bt", "ce", "dn", "dm"};
  const Drawing drawings[] = {
      {"the entry's own node", picture, ways, "st", "At the roundabout, take the 1st exit"},
      {"the next node", picture, ways, "se", "At the roundabout, take the 2nd exit"},
      {"the first of two", picture, ways, "sm", "At the roundabout, take the 3rd exit"},
      {"the second of two", picture, ways, "sn", "At the roundabout, take the 4th exit"},
      {"all the way round, not across the flow", picture, ways, "ts", "At the roundabout, take the 5th exit"},
      {"from a start on the ring", picture, ways, "ae", "Leave the roundabout"}};
  check_told(drawings);
}

TEST_CASE("steps give exit numbers, destinations and lanes") {
  const DrawnStreets map(
      "a     b       c\n              d",
      {"ab | highway=motorway | ref=A 5", "bc | highway=motorway | ref=A 5",
       "bd | highway=motorway_link | oneway=yes | destination=Basel;Bern | destination:ref=A 2",
       "b | highway=motorway_junction | ref=12a"});
  CHECK(told(map, "ad") == "Take exit 12a on the right towards A 2: Basel, Bern");

  const std::pair<std::string_view, std::string_view> rows[] = {
      {"left|through|through;right", "Turn left, using the left lane"},
      {"left|left;through|right", "Turn left, using the 2 left lanes"},
      {"reverse|left|none|none", "Turn left, using the 2nd lane from the left"},
      {"left|left", "Turn left"},
      {"through|right", "Turn left"}};
  const Scratch scratch;
  for (const auto& [lanes, right] : rows) {
    std::string xml = osm_xml("  n\n\nw x e", {"wx | oneway=yes | turn:lanes=LANES", "xe", "xn"});
    const Atlas atlas = open_streets(scratch.write("lanes.osm", xml.replace(xml.find("LANES"), 5, lanes)));
    const Route route = Router(atlas).route(place_of('w'), place_of('n'));
    CHECK(guidance::instruction(guidance::directions(atlas.map(), route.stretches)[1]) == right);
  }
}

TEST_CASE("numbers are called routes, and another spelling is the same name") {
  const std::array<std::string, 3> rows[] = {
      {"name=Main", "ref=8", "Continue onto Route 8"},
      {"name=Main", "name=Ring | ref=12;13", "Continue onto Ring (Route 12/13)"},
      {"ref=A 1;E 45", "ref=E45", ""},
      {"name=Hauptstraße", "name=Hauptstr.", ""},
      {"name=Hauptstraße", "name=Haupt-Strasse", ""},
      {"name=North Mill Road", "name=N Mill Rd", ""},
      {"name=Via Cavour", "name=Via Cavuor", ""},
      {"name=Avenue A", "name=Avenue B", "Continue onto Avenue B"},
      {"name=Oak Road", "name=Oakland Road", "Continue onto Oakland Road"},
      {"name=East Street", "name=West Street", "Continue onto West Street"},
      {"name=101st Street", "name=102nd Street", "Continue onto 102nd Street"}};
  for (const auto& [first, second, right] : rows)
    CHECK(told(DrawnStreets("a b c", {"ab | " + first, "bc | " + second}), "ac") == right);
}

TEST_CASE("a first step of a metre is left out") {
  const DrawnStreets map("a b c\n\n  d", {"abc | name=First", "bd | name=Second"});
  const Route route = Router(map.atlas()).route("0,0.00044", place_of('d'));
  const auto steps = guidance::directions(*route.map, route.stretches);
  REQUIRE(steps.size() == 2);
  CHECK(guidance::instruction(steps.front()) == "Head south on Second");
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
  output::append_directions(text, route, 0, route.stretches.size());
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
