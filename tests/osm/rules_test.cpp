#include "base/error.hpp"
#include "osm/countries.hpp"
#include "osm/support/drawn_streets.hpp"
#include "osm/support/tagged.hpp"
#include "osm/tag_values.hpp"

namespace roadstar::test {
namespace {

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
      {"route=shuttle_train foot=yes", "oo -- oo"},
      {"highway=residential access=foot", "-- -- oo"},
      {"highway=residential access=nonsense", "-- -- --"},
      {"highway=primary hov=designated", "-- oo oo"},
      {"highway=primary hov:lanes=designated|yes", "oo oo oo"},
      {"highway=footway motorcar=yes", "oo oo oo"},
      {"highway=cycleway motor_vehicle=destination", "ee oo --"},
      {"highway=pedestrian motor_vehicle=delivery", "ee oo oo"},
      {"highway=motorway bicycle=yes", "o- o- --"},
      {"highway=trunk motorroad=yes foot=yes", "oo -- oo"},
      {"highway=primary maxheight=4 maxheight:physical=1.7", "-- oo oo"},
      {"highway=primary maxheight:forward=1.7", "-o oo oo"},
      {"highway=primary maxweight:hgv=1", "oo oo oo"},
      {"highway=primary maxweightrating=1", "-- oo oo"},
      {"highway=residential width=1.5", "-- oo oo"},
      {"man_made=pier", "-- oo oo"},
      {"railway=platform", "-- -- oo"},
      {"highway=steps conveying=forward", "-- o- o-"},
      {"highway=steps conveying=backward", "-- -o -o"},
      {"highway=primary oneway=yes bicycle:backward=yes", "o- oo oo"},
      {"highway=primary oneway=-1 cycleway:right=lane cycleway:right:oneway=yes", "-o oo oo"},
      {"highway=primary oneway=yes cycleway:right=lane cycleway:right:oneway=yes", "o- o- oo"},
      {"highway=primary junction=roundabout oneway=alternating", "o- o- oo"},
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

TEST_CASE("a limit in words is that of its country") {
  const std::pair<std::string, double> rows[] = {
      {"DE:rural", 100}, {"FR:rural", 80}, {"BE-VLG:rural", 70},    {"RU:urban", 60}, {"CH:motorway", 120},
      {"PL:urban", 50},  {"ES:urban", 30}, {"GB:motorway", 112.65}, {"ZZ:urban", 50}};
  for (const auto& row : rows) {
    INFO(row.first);
    CHECK(use_of("car", "highway=primary maxspeed=" + row.first)->speed[0] * 3.6 == about(row.second));
  }
}

TEST_CASE("a point tells its country, and the side of the road") {
  const std::pair<geo::Point, std::string> rows[] = {{{-0.13, 51.5}, "GB left"},  {{2.35, 48.86}, "FR right"},
                                                     {{14.45, 35.9}, "MT left"},  {{139.7, 35.7}, "JP left"},
                                                     {{9.52, 47.14}, "LI right"}, {{-74, 40.7}, "US right"},
                                                     {{-45, 30}, " right"}};
  osm::CountryFinder finder;
  for (const auto& [point, right] : rows) {
    const osm::Country country = finder.at(point);
    CHECK(std::string(country.code.substr(0, 2)) + (country.drives_on_left ? " left" : " right") == right);
  }
}

TEST_CASE("a node's tags stop those whom they concern") {
  // Along the road, by car and by bike; then across it on foot.
  const std::pair<std::string, std::string> rows[] = {
      {"highway=crossing | bicycle=no", "yes yes yes"},
      {"highway=crossing | access=no", "yes yes no"},
      {"highway=crossing | foot=no", "yes yes no"},
      {"barrier=kerb | kerb=raised", "no yes yes"},
      {"barrier=kerb | kerb=lowered", "yes yes yes"},
      {"barrier=bollard", "no yes yes"},
      {"barrier=height_restrictor | maxheight=1.5", "no yes yes"},
      {"barrier=gate | access=no | foot=yes", "no no yes"}};
  for (const auto& row : rows) {
    INFO(row.first);
    const auto passes = [&](const std::string& profile, std::string_view ends) {
      const DrawnStreets map("  n\nw x e\n  s", {"wxe", "nxs | highway=footway", "x | " + row.first},
                             profile);
      return std::string(map.way(ends).size() == 3 ? "yes" : "no");
    };
    CHECK(passes("car", "we") + ' ' + passes("bike", "we") + ' ' + passes("foot", "ns") == row.second);
  }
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
