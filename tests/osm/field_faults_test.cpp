#include "osm/support/drawn_streets.hpp"

// Faults that other planner have had with OpenStreetMap data.
namespace roadstar::test {
namespace {

TEST_CASE("oneway=-1 runs against the drawing, and a reversible road is not relied on") {
  constexpr std::string_view kPicture = "a   b\n\n\n\n\n\nc   d";
  const std::tuple<std::string, double, double> rows[] = {
      {"-1", 400, 100}, {"yes", 100, 400}, {"reversible", 400, 400}, {"no", 100, 100}};
  for (const auto& [value, there, back] : rows) {
    const std::vector<std::string> ways = {"ab | oneway=" + value, "acdb"};
    INFO(ways[0]);
    const DrawnStreets car(kPicture, ways);
    CHECK(car.metres("ab") == about(there));
    CHECK(car.metres("ba") == about(back));
    const DrawnStreets foot(kPicture, ways, "foot");
    CHECK(foot.metres("ab") == about(100));
    CHECK(foot.metres("ba") == about(100));
  }
}

TEST_CASE("a roundabout is one-way without saying so") {
  const DrawnStreets car("ab\ndc", {"abcda | junction=roundabout"});
  CHECK(car.metres("ab") == about(25));
  CHECK(car.way("ba") == "bcda");
  CHECK(DrawnStreets("ab\ndc", {"abcda | junction=roundabout"}, "foot").metres("ba") == about(25));
}

TEST_CASE("a speed limit is understood in each of its spellings") {
  const std::string kilometre = 'a' + std::string(39, ' ') + 'b';
  const std::pair<std::string, double> rows[] = {
      {"50", 72},         {"30 mph", 74.565},  {"10 knots", 194.384}, {"RO:urban", 72},
      {"DE:zone30", 120}, {"signals", 144},    {"none", 3600. / 130}, {"0", 144},
      {"70; 40", 90},     {"50 km/h", 72},     {"-5", 144},           {"1e999", 144},
      {"DE:rural", 36},   {"999", 3600. / 130}};
  for (const auto& [value, seconds] : rows) {
    const std::string way = "ab | maxspeed=" + value;
    INFO(way);
    CHECK(DrawnStreets(kilometre, {way}).seconds("ab") == about(seconds));
  }
}

TEST_CASE("a restriction with a via way bans that sequence and no other") {
  const DrawnStreets map(R"(
     e
  a bc d
    f)",
                         {"ab | oneway=yes", "bc | oneway=yes", "cd | oneway=yes", "bec | oneway=yes",
                          "fb | oneway=yes", "ab bc cd | restriction=no_u_turn"});
  CHECK(map.way("ad") == "abecd");
  CHECK(map.way("fd") == "fbcd");
  CHECK(map.way("ac") == "abc");
}

TEST_CASE("a barrier in mid-way stops those whom its tags stop") {
  const auto metres = [](const std::string& tags, const std::string& profile) {
    return DrawnStreets("a b c\n\n\n\nd   e", {"abc", "adec", "b | " + tags}, profile).metres("ac");
  };
  CHECK(metres("barrier=bollard", "car") == about(300));
  CHECK(metres("barrier=bollard", "bike") == about(100));
  CHECK(metres("barrier=bollard", "foot") == about(100));
  CHECK(metres("barrier=gate | access=no", "car") == about(300));
  CHECK(metres("barrier=gate | access=no | motorcar=yes", "car") == about(100));
  CHECK(metres("barrier=gate | access=private", "car") == about(300));
  CHECK(metres("barrier=gate | locked=yes", "foot") == about(300));
  CHECK(metres("barrier=height_restrictor | maxheight=1.5", "car") == about(300));
  CHECK(metres("barrier=toll_booth", "car") == about(100));
}

TEST_CASE("a destination-only street is no short cut, and costs nothing extra") {
  constexpr std::string_view kPicture = "ab c de\n\n\n\n f   g";
  const DrawnStreets map(kPicture, {"ab", "bcd | motor_vehicle=destination", "de", "bfgd"});
  CHECK(map.way("ae") == "abfgde");
  CHECK(map.metres("ac") == about(75));
  CHECK(map.metres("ce") == about(75));
  CHECK(map.seconds("ac") == DrawnStreets(kPicture, {"ab", "bcd", "de", "bfgd"}).seconds("ac"));
}

TEST_CASE("a ferry's duration is shared out by length") {
  const std::string picture = 'a' + std::string(79, ' ') + 'b' + std::string(239, ' ') + 'c';
  for (const std::string duration : {"00:40", "40", "PT40M", "0:40:00"}) {
    INFO(duration);
    const DrawnStreets map(picture, {"abc | route=ferry | duration=" + duration});
    CHECK(map.seconds("ac") == about(2400));
    CHECK(map.seconds("ab") == about(600));
    CHECK(map.seconds("bc") == about(1800));
  }
}

}  // namespace
}  // namespace roadstar::test
