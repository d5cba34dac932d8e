#include "osm/rules.hpp"

#include "base/error.hpp"
#include "osm/support/drawn_streets.hpp"
#include "osm/tag_values.hpp"

namespace roadstar::test {
namespace {

std::optional<osm::WayUse> use_of(const std::string& profile_name, std::string_view text) {
  osm::Tags tags;
  for (const std::string_view tag : split(text, ' '))
    tags.add(split(tag, '=').front(), split(tag, '=').back());
  const auto profile = osm::Profile::load(profile_name);
  return osm::Rules(profile).way(tags);
}

// A letter for each direction: o for open, e for a route's ends only, - for closed.
std::string access_of(const std::string& profile, std::string_view tags) {
  const auto use = use_of(profile, tags);
  return use ? std::string{"oe-"[index(use->access[0])], "oe-"[index(use->access[1])]} : "--";
}

TEST_CASE("tags decide who may go which way") {
  // By car, by bike, on foot.
  const std::pair<std::string, std::string> rows[] = {
      {"highway=residential", "oo oo oo"},
      {"highway=motorway", "o- -- --"},
      {"highway=motorway oneway=no", "oo -- --"},
      {"highway=trunk motorroad=yes", "oo -- --"},
      {"highway=cycleway", "-- oo --"},
      {"highway=cycleway foot=designated", "-- oo oo"},
      {"highway=construction", "-- -- --"},
      {"highway=track", "-- oo oo"},
      {"highway=track motorcar=yes", "oo oo oo"},
      {"highway=footway access=yes", "-- oo oo"},
      {"highway=service access=private", "ee ee ee"},
      {"highway=service service=emergency_access", "-- oo oo"},
      {"highway=primary access=no", "-- -- --"},
      {"highway=primary access=no vehicle=yes", "oo oo --"},
      {"highway=primary vehicle=no motor_vehicle=destination", "ee -- oo"},
      {"highway=primary motor_vehicle=yes motorcar=no", "-- oo oo"},
      {"highway=primary motor_vehicle=agricultural;destination", "ee oo oo"},
      {"highway=primary motorcar=nonsense access=no", "-- -- --"},
      {"highway=primary motor_vehicle:backward=no", "o- oo oo"},
      {"highway=primary bicycle=use_sidepath", "oo -- oo"},
      {"highway=primary oneway=true", "o- o- oo"},
      {"highway=primary oneway=yes oneway:bicycle=no", "o- oo oo"},
      {"highway=primary oneway=-1 cycleway=opposite_lane", "-o oo oo"},
      {"highway=primary oneway=alternating", "oo oo oo"},
      {"highway=path oneway:foot=yes", "-- oo o-"},
      {"highway=primary maxheight=5'6\"", "-- oo oo"},
      {"highway=primary maxheight=3,5 maxweight=3500kg", "oo oo oo"},
      {"route=ferry", "oo oo oo"},
      {"route=ferry foot=yes", "-- oo oo"},
      {"route=ferry foot=yes motorcar=yes", "oo oo oo"},
      {"route=shuttle_train", "oo -- --"},
      {"building=yes", "-- -- --"}};
  for (const auto& row : rows) {
    const std::string& tags = row.first;
    INFO(tags);
    CHECK(access_of("car", tags) + ' ' + access_of("bike", tags) + ' ' + access_of("foot", tags) ==
          row.second);
  }
}

TEST_CASE("limits and surfaces set the speed") {
  const auto kmh = [](const std::string& profile, std::string_view tags, bool backward = false) {
    return use_of(profile, tags)->speed[backward] * 3.6;
  };
  CHECK(kmh("car", "highway=primary maxspeed=80 maxspeed:backward=60") == about(80));
  CHECK(kmh("car", "highway=primary maxspeed=80 maxspeed:backward=60", true) == about(60));
  CHECK(kmh("car", "highway=primary maxspeed=80 surface=gravel") == about(40));
  CHECK(kmh("car", "highway=primary source:maxspeed=IT:urban") == about(50));
  CHECK(kmh("car", "highway=track access=yes maxspeed=80") == about(10));
  CHECK(kmh("bike", "highway=residential maxspeed=50") == about(16));
  CHECK(kmh("bike", "highway=footway") == about(4));
  CHECK(kmh("bike", "highway=footway bicycle=yes") == about(12));
  CHECK(kmh("bike", "highway=footway bicycle=dismount") == about(4));
}

TEST_CASE("traffic falls below the limit near a junction") {
  const std::string picture =
      'a' + std::string(19, ' ') + 'b' + std::string(19, ' ') + "cd\n" + std::string(40, ' ') + 'e';
  CHECK(DrawnStreets(picture, {"abcd | maxspeed=36"}).seconds("ac") == about(100));
  CHECK(DrawnStreets(picture, {"abcd | maxspeed=36", "ce"}).seconds("ac") == about(600 / 10. + 400 / 8.));
}

TEST_CASE("roads carry the classes that can be avoided") {
  CHECK((use_of("car", "highway=motorway toll=yes")->flags & ~Road::kTwoWay) ==
        (Road::kToll | Road::kMotorway));
  CHECK((use_of("car", "highway=primary toll=yes toll:motorcar=no")->flags & Road::kToll) == 0);
  CHECK((use_of("car", "route=ferry")->flags & Road::kFerry) != 0);
}

TEST_CASE("odd durations and populations are read or left alone") {
  CHECK(osm::duration("P1DT2H") == 93600);
  CHECK(osm::duration("1:45") == 6300);
  for (const char* text : {"", "P", "PT", "PT5", "soon", "0", "1:2:3:4", "-5", "1:"})
    CHECK(!osm::duration(text));
  CHECK(osm::population("12,345 (2011)") == 12345);
  CHECK(!osm::population("many"));
}

TEST_CASE("an edited copy of a profile takes effect") {
  const Scratch scratch;
  std::string text = content_of(source_file("data/profiles/car.json"));
  const std::string_view speed = R"("residential": 25)";
  text.replace(text.find(speed), speed.size(), R"("residential": 9)");
  CHECK(DrawnStreets("a   b", {"ab"}, scratch.write("slow.json", text)).seconds("ab") == about(40));
}

TEST_CASE("a faulty profile is refused with the place and the value") {
  const Scratch scratch;
  const std::pair<std::string, std::string> rows[] = {
      {R"({"speeds": {"primary": 0}})", "speeds: primary is \"0\""},
      {R"({"speeds": {"primary": "fast"}})", "fast"},
      {R"({"speds": {}})", "speds"},
      {R"({"access": {"shut": []}})", "shut"},
      {R"({"modes": "motorcar"})", "a list"},
      {"{}", "needs \"speeds\""},
      {"[]", "an object"},
      {"speeds = 5", "line 1"}};
  for (const auto& row : rows) {
    CHECK_THROWS_WITH_AS(osm::Profile::load(scratch.write("p.json", row.first)),
                         doctest::Contains(row.second.c_str()), InputError);
  }
  CHECK_THROWS_WITH_AS(osm::Profile::load("lorry"), doctest::Contains("car, bike, foot"), InputError);
}

}  // namespace
}  // namespace roadstar::test
