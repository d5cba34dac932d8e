#include "user_map.hpp"

namespace roadstar::test {
namespace {

const std::string kTowns = R"("towns":[{"name":"A","lat":0,"lon":0},{"name":"B","id":"b","lat":0,"lon":0.001,
  "aliases":["Берёза"]},{"id":"j","lat":0.001,"lon":0.001}])";

std::string with_roads(const std::string& roads, const std::string& more = "") {
  return "{" + kTowns + more + ",\n\"roads\":[" + roads + "]}";
}

}  // namespace

TEST_CASE("the map format") {
  const UserMap map("m.json",
                    with_roads(R"({"from":"A","to":"b","cost":7,"minutes":2,"id":"r1","name":"B 27"},
    {"from":"B","to":"j","oneway":true,"minutes":3})",
                               R"(,"unit":"km")"));
  check_has(map.route("A", "Берёза").out, {R"("cost":7,"unit":"km")", R"("id":"r1")", "B 27"});
  CHECK(map.cost("b", "j") == doctest::Approx(kNorth / 1000));
  CHECK(map.cost("j", "b") == -1);
  CHECK(map.cost("A", "j", {"--cost", "minutes"}) == 5);
  CHECK(map.route("A", "b").err.empty());
}

TEST_CASE("a road without a cost is as long as its line") {
  const UserMap map("m.json", with_roads(R"({"from":"A","to":"b","geometry":[[0,0.001],[0.001,0.001]]})"));
  CHECK(map.cost("A", "b") == metres(kEast + 2 * kNorth));
  const UserMap plane(
      "m.json",
      R"({"roads":[{"from":"P","to":"Q"}],"towns":[{"name":"P","x":10.25,"y":50.25},{"name":"Q","x":13.25,"y":54.25}]})");
  CHECK(plane.cost("P", "Q") == 5);
}

TEST_CASE("roads may name the towns, and towns need no roads") {
  CHECK(
      UserMap("m.json", R"({"roads":[{"from":"Über","to":"B","cost":2},{"from":"B","to":"Über","cost":9}]})")
          .cost("B", "uber") == 2);
  CHECK(UserMap("m.json", "{" + kTowns + "}").cost("A", "B") == -1);
  CHECK(UserMap("m.json", with_roads("")).cost("A", "A") == 0);
}

TEST_CASE("estimates count only for the default cost") {
  const UserMap map("m.json", with_roads(R"({"from":"A","to":"b","cost":7,"minutes":9})",
                                         R"(,"estimates":{"B":{"A":6,"b":0}})"));
  check_has(map.route("A", "B").out, {R"("heuristic":"table")"});
  check_has(map.route("A", "B", {"--cost", "minutes"}).out, {R"("heuristic":"great-circle")"});
}

TEST_CASE("a wrong map is refused with the place and the value") {
  const auto refused = [](const std::string& text, const Words& parts) {
    UserMap("m.json", text).check_refused(parts);
  };
  refused(with_roads(R"({"from":"A","to":"Z","cost":1})"),
          {"m.json, line 3, record 1", "\"Z\"", "unknown town"});
  refused(with_roads(R"({"from":"A","to":"b","cost":1},{"from":"A","to":"b","cost":-3})"),
          {"record 2", "-3"});
  refused(with_roads(R"({"from":"A","to":"b","cost":"far"})"), {"record 1", "far"});
  refused(with_roads(R"({"from":"A","to":"b","cost":"inf"})"), {"record 1", "inf"});
  refused(with_roads(R"({"from":"A","to":"b","cost":1e999})"), {"line 3", "1e999"});
  refused(with_roads(R"({"from":"A","to":"b","cost":1e300})"), {"line 3", "1e+300"});
  refused(with_roads(R"({"from":"A","to":"b","oneway":"maybe"})"), {"line 3", "maybe"});
  refused(with_roads(R"({"from":"A","cost":1})"), {"line 3", "no end"});
  refused(with_roads(R"({"from":"A","to":"b","id":"r"},{"from":"b","to":"j","id":"r"})"),
          {"record 2", "\"r\""});
  refused(with_roads(R"({"from":"A","to":"b"})", R"(,"estimates":{"A":{"Y":1}})"), {"line 2", "\"Y\""});
  refused(with_roads(R"({"from":"A","to":"b"})", R"(,"estimates":{"A":{"b":-1}})"), {"line 2", "-1"});
  refused(R"({"towns":[{"id":"a"},{"id":"a"}]})", {"record 2", "duplicate", "\"a\""});
  refused(R"({"towns":[{"name":"A","lat":95,"lon":0}]})", {"record 1", "95", "swapped"});
  refused(R"({"towns":[{"name":"A","lat":5}]})", {"record 1", "longitude"});
  refused(R"({"towns":[{"lat":5,"lon":5}]})", {"record 1", "no id or name"});
  refused(R"({"roads":[{"from":"A","to":"B"}]})", {"record 1", "cost"});
  refused("{\"roads\":\n[{]}", {"m.json, line 2", "broken JSON"});
  refused("{\"roads\":[{\"from\":\"K\xf6ln\"}]}", {"--encoding"});
  for (const char* text : {"", "{}", "[]", "7"}) refused(text, {"m.json", "no roads"});
  UserMap::at({"/no/such.json"}).check_refused({"/no/such.json", "No such file"});
}

TEST_CASE("each layout of JSON gives the same roads") {
  for (
      const char* text :
      {R"({"A":{"B":2,"C":9},"B":{"C":3},"C":{}})",
       R"({"graph":{"A":{"B":2,"C":9},"B":{"C":3}},"heuristics":{"A":0},"locations":{"A":[0,0],"B":[1,0],"C":[1,1]}})",
       R"({"A":[["B",2],["C",9]],"B":[["C",3]]})", R"({"A":[{"to":"B","km":2}],"B":[{"city":"C","km":3}]})",
       R"({"A":{"B":{"weight":2}},"B":{"C":{"weight":3}}})",
       R"({"nodes":{"A":{"coords":[1,2],"edges":{"B":2}},"B":{"edges":{"C":3}}}})",
       R"({"cities":[{"name":"A","connections":[{"name":"B","distance":2}]},{"name":"B","connections":[{"name":"C","distance":3}]}]})",
       R"([{"name":"A","neighbors":{"B":2}},{"name":"B","neighbors":{"C":3}}])",
       R"([{"Origin":"A","Destination":"B","Miles":2},{"Origin":"B","Destination":"C","Miles":"3"}])",
       R"({"edges":{"e1":{"from":"A","to":"B","km":2},"e2":{"from":"B","to":"C","km":3}}})",
       R"([["A","B",2],["B","C",3]])",
       R"({"world":{"streets":[{"city1":"A","city2":"B","len":2},{"city1":"B","city2":"C","len":3}]}})",
       R"({"nodes":[{"name":"A"},{"name":"B"},{"name":"C"}],"links":[{"source":0,"target":1,"value":2},{"source":1,"target":2,"value":3}]})",
       R"({"elements":{"edges":[{"data":{"source":"A","target":"B","weight":2}},{"data":{"source":"B","target":"C","weight":3}}]}})",
       R"({"edges":[{"from":{"id":"A"},"to":{"id":"B"},"distance":{"value":2}},{"from":{"id":"B"},"to":{"id":"C"},"distance":{"value":3}}]})",
       "{\"from\":\"A\",\"to\":\"B\",\"cost\":2}\n{\"from\":\"B\",\"to\":\"C\",\"cost\":3}\n"}) {
    INFO(std::string(text));
    CHECK(UserMap("g.json", text).cost("C", "A") == 5);
    // A large document is streamed, and a small one is not.
    if (!contains(text, "\n")) CHECK(UserMap("g.json", std::string(70'000, '\n') + text).cost("C", "A") == 5);
  }
}

TEST_CASE("towns called x and y are not coordinates") {
  CHECK(UserMap("g.json", R"({"s":{"t":10,"y":5},"t":{"x":1,"y":2}})").cost("s", "x") == 8);
}

TEST_CASE("of two lists of roads, the user chooses") {
  const UserMap map("g.json",
                    R"({"old_roads":[{"from":1,"to":2,"km":9}],"new_roads":[{"from":1,"to":2,"km":4}]})");
  map.check_refused({"old_roads", "new_roads", "--layer"});
  CHECK(map.cost("1", "2", {"--layer", "old_roads"}) == 9);
  CHECK(map.cost("1", "2", {"--layer", "old_roads,new_roads"}) == 4);
}

}  // namespace roadstar::test
