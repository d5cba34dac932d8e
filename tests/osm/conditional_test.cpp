#include "osm/conditional.hpp"

#include "guidance/directions.hpp"
#include "osm/support/drawn_streets.hpp"
#include "osm/support/tagged.hpp"

namespace roadstar::test {
namespace {

TEST_CASE("opening hours cover a moment, or cannot be parsed") {
  // On Wednesday, 15 July, at noon.
  const std::pair<std::string, std::optional<bool>> rows[] = {{"24/7", true},
                                                              {"07:00-19:00", true},
                                                              {"07:00-12:00", false},
                                                              {"22:00-06:00", false},
                                                              {"18:00-13:00", true},
                                                              {"07:00-09:00,11:30-14:00", true},
                                                              {"Mo-Fr", true},
                                                              {"Sa,Su", false},
                                                              {"Fr-Tu 07:00-19:00", false},
                                                              {"Mo-Fr 07:00-19:00; We off", false},
                                                              {"Mo-Fr 07:00-19:00; PH off", true},
                                                              {"Sa 10:00-14:00, We 11:00-13:00", true},
                                                              {"Nov-Mar", false},
                                                              {"Jun 15-Sep 15", true},
                                                              {"Jul 16-Aug 31 08:00-20:00", false},
                                                              {"2026 Jul 01-2026 Aug 31", true},
                                                              {"2019 Jul 01-2019 Aug 31", false},
                                                              {"sunset-sunrise", false},
                                                              {"when the flag is up", std::nullopt}};
  for (const auto& row : rows) {
    INFO(row.first);
    CHECK(osm::covers(lowercase(row.first), {kSummerDay, std::chrono::Wednesday, 12 * 60}) == row.second);
  }
}

TEST_CASE("a conditional tag holds as it does at noon on a weekday") {
  const std::pair<std::string, std::string> rows[] = {
      {"motor_vehicle:conditional=no @ (Mo-Fr 07:00-19:00)", "--"},
      {"motor_vehicle:conditional=no @ (22:00-06:00)", "oo"},
      {"motor_vehicle:conditional=no @ (Sa,Su)", "oo"},
      {"motor_vehicle:conditional=no @ We", "--"},
      {"motor_vehicle:conditional=no @ (market days)", "--"},
      {"motor_vehicle:conditional=destination @ (06:00-20:00)", "ee"},
      {"motor_vehicle:conditional=no @ (06:00-20:00); yes @ (11:00-13:00)", "oo"},
      {"motor_vehicle:conditional=no @ (weight>7.5)", "oo"},
      {"motor_vehicle:conditional=no @ (weight>1 AND 10:00-14:00)", "--"},
      {"motor_vehicle:forward:conditional=no @ (10:00-14:00)", "-o"},
      {"hgv:conditional=no @ (10:00-14:00)", "oo"},
      {"access=no | motor_vehicle:conditional=yes @ (10:00-14:00)", "oo"},
      {"access=no | motor_vehicle:conditional=yes @ (market days)", "--"},
      {"access=no | motor_vehicle:conditional=yes @ delivery", "ee"},
      {"motorcar=yes | access:conditional=no @ (10:00-14:00)", "oo"},
      {"oneway:conditional=yes @ (10:00-14:00)", "o-"},
      {"oneway=yes | oneway:conditional=-1 @ (10:00-14:00)", "-o"},
      {"oneway=yes | oneway:conditional=no @ (Sa-Su)", "o-"},
      {"maxweight:conditional=1 @ (10:00-14:00)", "--"}};
  for (const auto& row : rows) {
    INFO(row.first);
    CHECK(access_of("car", "highway=primary | " + row.first) == row.second);
  }
}

TEST_CASE("a conditional limit sets the speed while it holds") {
  const std::pair<std::string, double> rows[] = {{"30 @ (Mo-Fr 07:00-17:00)", 30},
                                                 {"30 @ (22:00-06:00)", 50},
                                                 {"70 @ (06:00-20:00)", 70},
                                                 {"30 @ wet", 50}};
  for (const auto& row : rows) {
    INFO(row.first);
    CHECK(use_of("car", "highway=primary | maxspeed=50 | maxspeed:conditional=" + row.first)->speed[0] *
              3.6 ==
          about(row.second));
  }
}

TEST_CASE("a conditional turn restriction binds while it holds") {
  const std::pair<std::string, std::string> rows[] = {
      {"restriction:conditional=no_right_turn @ (07:00-19:00)", "abced"},
      {"restriction:conditional=no_right_turn @ (07:00-09:00)", "abd"},
      {"restriction=no_right_turn | hour_on=7 | hour_off=9", "abd"},
      {"restriction=no_right_turn | restriction:conditional=none @ (10:00-16:00)", "abd"}};
  for (const auto& row : rows) {
    INFO(row.first);
    CHECK(
        DrawnStreets("a b c\n\n  d e", {"ab", "bc", "bd", "ce", "ed", "ab b bd | " + row.first}).way("ad") ==
        row.second);
  }
}

TEST_CASE("a step quotes the timed rules of its road, once each") {
  const DrawnStreets map(
      "a b c\n\n  d",
      {"abc | name=Strand | motor_vehicle:conditional=no @ (22:00-06:00) | hgv:conditional=no @ Su", "bd"});
  const Route route = map.route("ac");
  CHECK(guidance::instruction(guidance::directions(*route.map, route.stretches).front()) ==
        "Head east on Strand [motor_vehicle:conditional=no @ (22:00-06:00)]");
}

}  // namespace
}  // namespace roadstar::test
