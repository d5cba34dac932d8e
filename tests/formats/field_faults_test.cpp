#include "user_map.hpp"

namespace roadstar::test {

TEST_CASE("bare GeoJSON lines are a network") {
  const UserMap map("a.json", collection({line("[[0,0],[0.001,0]]"), line("[[0.001,0],[0.001,0.001]]")}));
  CHECK(map.cost("0,0", "0.001,0.001") == metres(kEast + kNorth));
  CHECK(map.cost("0.001,0.001", "0,0") == metres(kEast + kNorth));
}

TEST_CASE("a negative cost beside a reverse cost closes its direction") {
  const UserMap map(
      "e.csv", "id,source,target,cost,reverse_cost\n1,1,2,4,-1\n2,2,3,-1,5\n3,1,3,20,20\n4,2,4,-7.5,-7.5\n");
  CHECK(map.cost("1", "2") == 4);
  CHECK(map.cost("3", "2") == 5);
  CHECK(map.cost("1", "3") == 20);
  CHECK(map.cost("2", "1") == -1);
  CHECK(map.cost("1", "4") == -1);
  CHECK(map.cost("1", "3", {"--undirected"}) == 9);
  check_has(map.run({"reach", "1", "--within", "10", "--format", "json"}).out,
            {R"("nodes":[{"id":"1","cost":0},{"id":"2","cost":4}])"});
}

TEST_CASE("ids are text") {
  const UserMap json("g.json",
                     R"({"links":[{"source":9007199254740992,"target":9007199254740993,"weight":3}]})");
  check_has(json.route("9007199254740992", "9007199254740993").out, {R"("cost":3)", "9007199254740993"});
  const UserMap csv("g.csv", "from,to,cost\n007,7,2\n7,07,4\n");
  check_has(csv.route("007", "07").out, {R"("cost":6)", R"("id":"007")", R"("id":"07")"});
}

TEST_CASE("a directed GraphML graph gets no arcs from its one-way texts") {
  const UserMap map("g.graphml", R"(<graphml><key id="o" for="edge" attr.name="oneway"/>
    <key id="l" for="edge" attr.name="length"/><key id="n" for="edge" attr.name="name"/><graph edgedefault="directed">
    <edge source="1" target="2"><data key="o">False</data><data key="l">80.5</data></edge>
    <edge source="2" target="1"><data key="o">False</data><data key="l">90.5</data></edge>
    <edge source="2" target="3"><data key="o">True</data><data key="l">100</data>
      <data key="n">['Elm', 'Oak']</data></edge></graph></graphml>)");
  check_has(map.route("1", "3").out, {R"("cost":180.5)", "Elm, Oak"});
  CHECK(map.cost("2", "1") == 90.5);
  CHECK(map.cost("3", "1") == -1);
}

TEST_CASE("node-link JSON has links or edges") {
  const std::string nodes = R"({"directed":true,"nodes":[{"id":"a"},{"id":"b"}])";
  for (const char* key : {"links", "edges"}) {
    const UserMap map("g.json", nodes + ",\"" + key + R"(":[{"source":"a","target":"b","weight":3}]})");
    CHECK(map.cost("a", "b") == 3);
    CHECK(map.cost("b", "a") == -1);
  }
  UserMap("g.json", nodes + "}").check_refused({"links", "edges"});
}

TEST_CASE("two towns may have one name") {
  const UserMap map({{"roads.csv", "from,to,cost\nt1,t2,5\nt1,t3,90\n"},
                     {"towns.csv", "id,name\nt1,Ashby\nt2,Newton\nt3,Newton\n"}});
  check_has(map.route("Ashby", "Newton").err, {"t2", "t3"});
  CHECK(map.cost("t2", "t3") == 95);
}

TEST_CASE("lines that cross join only at a shared point") {
  const UserMap bridge("a.geojson",
                       collection({line("[[0,0],[0.002,0]]"), line("[[0.001,-0.001],[0.001,0.001]]")}));
  check_has(bridge.route("0,0", "0.001,0.001").out,
            {R"("found":false)", "cross without a junction at 0,0.001"});
  const UserMap junction("a.geojson", collection({line("[[0,0],[0.001,0],[0.002,0]]"),
                                                  line("[[0.001,-0.001],[0.001,0],[0.001,0.001]]")}));
  CHECK(junction.cost("0,0", "0.001,0.001") == metres(kEast + kNorth));
}

TEST_CASE("ends that nearly touch are named, and joined on request") {
  const UserMap map("a.geojson",
                    collection({line("[[0,0],[0.0010049,0]]"), line("[[0.0010051,0],[0.002,0]]")}));
  check_has(map.route("0,0", "0,0.002").out, {R"("found":false)", "0.0223 m", "--join 0.023"});
  CHECK(map.cost("0,0", "0,0.002", {"--join", "0.023"}) == metres(2 * kEast));
  CHECK(map.cost("0,0", "0,0.002", {"--join", "0.02"}) == -1);
}

TEST_CASE("a swapped point is refused with a hint") {
  const UserMap map("a.geojson", collection({line("[[10,50],[10.01,50]]")}));
  check_has(map.route("10,50", "10.01,50").err, {"swap"});
  CHECK(map.cost("50,10", "50,10.01") == metres(716.958));
}

TEST_CASE("a projected map takes queries in degrees") {
  const UserMap map("a.geojson", collection({line("[[500000,5000000],[500300,5000400]]")},
                                            R"("crs":{"type":"name","properties":{"name":"EPSG:32633"}},)"));
  CHECK(map.cost("xy:500000,5000000", "xy:500300,5000400") == metres(500.2));
  CHECK(map.route("45,15", "xy:500300,5000400").status == 2);
}

TEST_CASE("roads go over the antimeridian") {
  for (const char* coordinates :
       {"[[[179.999,0],[180,0]],[[-180,0],[-179.999,0]]]", "[[179.999,0],[-179.999,0]]"}) {
    CHECK(UserMap("a.geojson", collection({line(coordinates)})).cost("0,179.999", "0,-179.999") ==
          metres(2 * kEast));
  }
}

TEST_CASE("a point beside a fragment snaps to the main road") {
  const UserMap map("a.geojson",
                    collection({line("[[0,0],[0.004,0]]"), line("[[0.001,0.0003],[0.002,0.0003]]")}));
  CHECK(map.cost("0.0002,0.001", "0,0.004") == metres(3 * kEast));
  CHECK(map.cost("0.0003,0.001", "0.0003,0.002") == metres(kEast));
}

TEST_CASE("both ends on one one-way road") {
  const std::string along = line("[[0,0],[0.001,0]]", R"({"oneway":"yes","cost":100})");
  const std::string back = line("[[0.001,0],[0.0005,0.001],[0,0]]", R"({"oneway":"yes","cost":300})");
  const UserMap map("a.geojson", collection({along, back}));
  CHECK(map.cost("0,0.0002", "0,0.0007") == metres(50));
  CHECK(map.cost("0,0.0007", "0,0.0002") == metres(350));
  CHECK(map.cost("0,0.0007", "0,0.0007") == 0);
  CHECK(UserMap("a.geojson", collection({along})).cost("0,0.0007", "0,0.0002") == -1);
}

}  // namespace roadstar::test
