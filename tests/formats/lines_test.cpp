#include "user_map.hpp"

namespace roadstar::test {

TEST_CASE("a line's pieces keep its id and share its cost") {
  const UserMap map(
      "a.geojson",
      collection(
          {line("[[0,0],[0.001,0,35],[0.001,0],[0.003,0]]", R"({"id":"r7","name":"High St","minutes":10})"),
           line("[[[0.001,0],[0.001,0.001]],[[0.003,0],[0.003,0.001]]]", R"({"minutes":4})")}));
  check_has(map.route("0,0", "0,0.003").out, {R"("cost":10,"unit":"min")", "r7", "High St"});
  CHECK(map.cost("0,0", "0.001,0.001") == doctest::Approx(10.0 / 3 + 2));
  CHECK(map.cost("0.001,0.001", "0.001,0.003", {"--cost", "length"}) == metres(2 * kNorth + 2 * kEast));
}

TEST_CASE("named points become towns, on a line or beside it") {
  const UserMap map(
      "a.geojson",
      collection(
          {point("[0.001,0]", R"({"name":"Mill"})"), point("[0.002,0.0001]", R"({"name":"Inn"})"),
           point("[9,9]", "null"), line("[[0,0],[0.001,0],[0.003,0]]"),
           R"({"type":"Feature","properties":null,"geometry":null})",
           R"({"type":"Feature","geometry":{"type":"Polygon","coordinates":[[[0,0],[1,1],[1,0],[0,0]]]}})"}));
  CHECK(map.cost("Mill", "Inn") == metres(kEast));
}

TEST_CASE("lines that name their ends keep those ids, whichever way they are drawn") {
  const UserMap map(
      "a.csv",
      "u,v,geometry\n5,6,\"LINESTRING (0 0, 0.001 0)\"\n7,6,\"LINESTRING Z (0.001 0 9, 0.001 0.001 9)\"\n");
  CHECK(map.cost("5", "7") == metres(kEast + kNorth));
}

TEST_CASE("house numbers are not the ids of nodes") {
  Words lines;
  for (int i = 0; i < 20; ++i) {
    lines.push_back(
        line("[[" + std::to_string(i * 0.001) + ",0],[" + std::to_string((i + 1) * 0.001) + ",0]]",
             R"({"from":1,"to":)" + std::to_string(20 + i) + R"(,"by":"Ann"})"));
  }
  CHECK(UserMap("a.geojson", collection(lines)).cost("0,0", "0,0.02") == doctest::Approx(20 * kEast));
}

TEST_CASE("OpenStreetMap's tags in a layer") {
  const UserMap map(
      "a.geojson",
      collection({line("[[0,0],[0.001,0]]", R"({"oneway":"-1","length":"3"})"),
                  line("[[0.001,0],[0.002,0]]", R"({"junction":"roundabout","source":"survey"})")}));
  CHECK(map.cost("0,0.001", "0,0") == metres(kEast));
  CHECK(map.cost("0,0", "0,0.001") == -1);
  CHECK(map.cost("0,0.002", "0,0.001") == -1);
}

TEST_CASE("coordinates that are not degrees") {
  const UserMap projected("a.geojson", collection({line("[[500000,5000000],[500300,5000400]]")}));
  CHECK(projected.cost("1", "2") == 500);
  CHECK(projected.cost("1", "2", {"--crs", "32633"}) == metres(500.2));
  projected.check_refused({"nowhere"}, {"--crs", "nowhere"});
  CHECK(UserMap("a.csv", "wkt,id\n\"LINESTRING(0 0,3 4)\",a\n").cost("1", "2") == 5);
  const UserMap swapped("a.geojson", collection({line("[[0,100],[0,100.001]]")}));
  swapped.check_refused({"line 2", "swapped"});
  CHECK(swapped.cost("0,100", "0,100.001", {"--crs", "latlon"}) == metres(kEast));
  UserMap("a.geojson", collection({line("[[0,0],[1e300,0]]")})).check_refused({"limit"});
  UserMap("a.geojson", collection({line(R"([[0,0],["a",0]])")})).check_refused({"line 2", "two numbers"});
}

TEST_CASE("--join also meets a road in its middle") {
  const UserMap map("a.geojson",
                    collection({line("[[0,0],[0.004,0]]"), line("[[0.001,0.001],[0.001,0.00001]]"),
                                line("[[0.003,-0.00001],[0.003,-0.001]]")}));
  CHECK(map.cost("0.001,0.001", "-0.001,0.003") == -1);
  CHECK(map.cost("0.001,0.001", "-0.001,0.003", {"--join", "2"}) == metres(2 * kNorth + 2 * kEast));
  UserMap("r.csv", "A,B,1\n").check_refused({"--join", "positions"}, {"--join", "2"});
}

TEST_CASE("--places names the towns of any map") {
  const UserMap map("a.geojson", collection({line("[[0,0],[0.003,0]]")}));
  const std::string geonames =
      "7\tMill\tMill\t\"Mühle,Moulin\t0\t0.001\tP\tPPL\tGH\t\t01\t\t\t\t50\t\t3\tUTC\t2020-01-01\n";
  for (const std::string& file :
       {map.scratch.write("p.csv", "name,lat,lon\nMoulin,0.0001,0.001\n"),
        map.scratch.write("GH.txt", geonames),
        map.scratch.write("p.geojson", collection({point("[0.001,0]", R"({"name":"Moulin"})")}))}) {
    CHECK(map.cost("Moulin", "0,0.003", {"--places", file}) == metres(2 * kEast));
  }
  const UserMap numbers("r.csv", "1,2,5\n");
  CHECK(numbers.cost("Inn", "1", {"--places", numbers.scratch.write("p.csv", "id,name\n2,Inn\n")}) == 5);
  numbers.check_refused({"no place"}, {"--places", map.scratch.path("p.csv")});
}

TEST_CASE("GraphML has defaults, and edges with a direction of their own") {
  const UserMap map(
      "g.xml",
      R"(<?xml version="1.0"?><graphml><key id="w" for="edge" attr.name="weight"><default>2</default></key>
    <key id="n" for="node" attr.name="label"/><graph edgedefault="undirected"><node id="n0"><data key="n">R &amp; D</data></node>
    <edge id="e1" source="n0" target="n1"/><edge source="n1" target="n2" directed="true"><data key="w">5</data></edge></graph></graphml>)");
  check_has(map.route("R & D", "n2").out, {R"("cost":7)", "e1"});
  CHECK(map.cost("n1", "n0") == 2);
  CHECK(map.cost("n2", "n1") == -1);
  UserMap("g.graphml", "<graphml>\n<graph></graphml>").check_refused({"line 2", "broken XML"});
  UserMap("g.xml", "<gml/>").check_refused({"not GraphML"});
}

TEST_CASE("a long GraphML file keeps its edges and its line numbers") {
  std::string text = R"(<graphml><key id="w" for="edge" attr.name="weight"/><graph edgedefault="directed">)";
  for (int i = 0; i < 4000; ++i) {
    text += R"(<edge source=")" + std::to_string(i) + R"(" target=")" + std::to_string(i + 1) +
            R"("><data key="w">2</data></edge>)" + (i % 2 == 0 ? "<!-- <edge/> -->\n" : "\n");
  }
  CHECK(UserMap("g.graphml", text + "</graph></graphml>").cost("0", "4000") == 8000);
  UserMap("g.graphml", text + R"(<edge source="1" target="0"/></graph></graphml>)")
      .check_refused({"line 4001", "weight"});
  UserMap("g.graphml", text).check_refused({"broken XML"});
}

TEST_CASE("a reach over the antimeridian has its roads cut there, and finds a town beyond it") {
  const UserMap map("r.geojson", collection({line("[[179.99,0],[-179.99,0]]"), line("[[-179.99,0],[-170,0]]"),
                                             point("[-179.995,0.001]", R"({"name": "Near"})"),
                                             point("[-171,0.001]", R"({"name": "Far"})")}));
  const std::string found = map.run({"reach", "0,179.99", "--within", "3km", "--format", "geojson"}).out;
  check_has(found, {"[[179.99,0],[180,0]],[[-180,0],[-179.99,0]]", "Near"});
  CHECK_FALSE(contains(found, "Far"));
}

}  // namespace roadstar::test
