#include <fmt/format.h>

#include "user_map.hpp"

namespace roadstar::test {
namespace {

// A layer of separate lines, each with its own properties, as ">" (forward), "<", "=" (both ways) or "x"
// (closed).
std::string directions_of(const Words& properties, const Words& options = {}) {
  Words lines;
  for (const std::string& own : properties) {
    const std::string number = std::to_string(lines.size());
    lines.push_back(
        line(fmt::format("[[0,{0}],[0.001,{0}]]", number),
             fmt::format(R"({{"u":"a{0}","v":"b{0}"{1}{2}}})", number, own.empty() ? "" : ",", own)));
  }
  const UserMap map("a.geojson", collection(lines));
  std::string found;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string a = "a" + std::to_string(i);
    const std::string b = "b" + std::to_string(i);
    found += "x><="[(map.cost(a, b, options) > 0 ? 1 : 0) + (map.cost(b, a, options) > 0 ? 2 : 0)];
  }
  return found;
}

Words values(const std::string& field, const Words& words, const std::string& more = "") {
  Words properties;
  for (const std::string& word : words)
    properties.push_back(fmt::format(R"("{}":"{}"{})", field, word, more));
  return properties;
}

}  // namespace

TEST_CASE("each convention for directions is obeyed") {
  const std::tuple<std::string, Words, std::string> conventions[] = {
      {"Oneway", {"FT", "TF", "N", "", "B"}, "><x=="},
      {"oneway", {"Y", "N"}, ">="},
      {"oneway", {"t", "f"}, ">="},
      {"oneway", {"F", "T", "B"}, "><="},
      {"ONE_WAY_FLAG", {"1", "0", "-1"}, ">=<"},
      {"DIR_TRAVEL", {"F", "T", "B", "N"}, "><=x"},
      {"DIR_TRAVEL", {"T"}, "<"},
      {"directionality", {"inDirection", "In Opposite Direction", "bothDirections"}, "><="},
      {"TrafDir", {"W", "A", "T", "P"}, "><=x"},
      {"trafdir", {"FT", "TF", "TW", "NV"}, "><=x"},
      {"Traffic Direction", {"Same direction", "Opposite direction", "Both directions", "Unknown"}, "><=="},
      {"SENS", {"Sens direct", "Sens inverse", "Double sens"}, "><="},
      {"PRE_DIR", {"N", "W", "SE"}, "==="},
      {"direction", {"1", "270"}, "=="},
      {"oneway:bicycle", {"yes"}, "="},
      {"closed", {"yes", "no"}, "x="},
      {"allowed_uses", {"auto, bike", "walk", "", "ALL"}, "=x=="},
      {"modes", {"ctw", "wb"}, "=x"},
      {"other_tags",
       {R"(\"note\"=>\"a \\\"b\\\"\",\"oneway\"=>\"-1\")", R"(\"junction\"=>\"roundabout\")",
        R"(\"oneway:bus\"=>\"yes\")"},
       "<>="},
      {"access_restrictions",
       {R"([{\"access_type\":\"denied\",\"when\":{\"heading\":\"forward\"}}])", "[]"},
       "<="}};
  for (const auto& [field, words, right] : conventions) {
    CAPTURE(field);
    CHECK(directions_of(values(field, words)) == right);
  }
  CHECK(directions_of(values("oneway", {"F", "F"}, R"(,"fclass":"primary")")) == ">>");
  CHECK(directions_of(values("oneway", {"T"}, R"(,"fclass":"primary")")) == "<");
  CHECK(directions_of(values("oneway", {"yes", "no"}, R"(,"direction":"TF")")) == "<=");
  CHECK(directions_of({R"("tags":{"oneway":"yes"})", ""}) == ">=");
  CHECK(directions_of(values("allowed_uses", {"auto", "walk"}), {"--profile", "foot"}) == "x=");
}

TEST_CASE("a direction that is not understood is refused with its field and the option that settles it") {
  const auto layer = [](const std::string& properties) {
    return UserMap("a.geojson", collection({line("[[0,0],[0.001,0]]", properties)}));
  };
  layer(R"({"oneway":"sometimes"})")
      .check_refused({"line 2", "\"oneway\"", "\"sometimes\"", "--columns oneway="});
  layer(R"({"FLOW_DIR":4})").check_refused({"\"FLOW_DIR\"", "--columns direction="});
  layer(R"({"allowed_uses":"hovercraft"})").check_refused({"\"hovercraft\"", "--columns allowed_uses="});
  layer(R"({"access_restrictions":"[{'a': None}]"})").check_refused({"--columns access_restrictions="});
  CHECK(layer(R"({"FLOW_DIR":4})").cost("2", "1", {"--columns", "direction="}) > 0);
  CHECK(layer(R"({"access_restrictions":"?"})").cost("2", "1", {"--columns", "access_restrictions="}) > 0);
  const UserMap letter = layer(R"({"oneway":"F"})");
  letter.check_refused({"--columns oneway=oneway", "--columns direction=oneway"});
  CHECK(letter.cost("2", "1", {"--columns", "oneway=oneway"}) > 0);
  CHECK(letter.cost("2", "1", {"--columns", "direction=oneway"}) == -1);
}

TEST_CASE("Overture's rules bind those whom they name") {
  const auto rule = [](const std::string& rules) { return R"("access_restrictions":[)" + rules + "]"; };
  const std::string denied = R"({"access_type":"denied","between":null,"when":)";
  CHECK(directions_of({rule(denied + R"({"heading":"backward","mode":null,"during":null}})"),
                       rule(denied + R"({"mode":["bicycle"]}})"),
                       rule(denied + R"({"mode":["motor_vehicle"]}})"),
                       rule(denied + R"({"vehicle":[{"dimension":"height"}]}})"),
                       rule(denied + R"(null},{"access_type":"allowed","when":{"mode":["car"]}})"),
                       R"("subtype":"rail")"}) == ">=x==x");

  // A square with a tail: from the tail, the turn onto the short way is banned.
  const auto with = [](const std::string& transitions) {
    return UserMap(
        "a.geojson",
        collection(
            {line("[[-0.001,0],[0,0]]", R"({"id":"tail","prohibited_transitions":)" + transitions + "}"),
             line("[[0,0],[0.001,0]]", R"({"id":"short","oneway":"yes"})"),
             line("[[0.001,0],[0.002,0]]", R"({"id":"end","oneway":"yes"})"),
             line("[[0,0],[0,0.001],[0.001,0.001],[0.001,0]]", R"({"id":"long","oneway":"yes"})")}));
  };
  for (const std::string sequence :
       {R"({"segment_id":"short"})", R"({"segment_id":"short"},{"segment_id":"end"})"}) {
    const UserMap map = with(R"([{"sequence":[)" + sequence +
                             R"(],"final_heading":"forward","when":{"heading":"forward"}}])");
    CHECK(map.cost("0,-0.001", "0,0.002") == metres((3 * kEast) + (2 * kNorth)));
    CHECK(map.cost("0,0", "0,0.002") == metres(2 * kEast));
    check_has(map.run({"build", "--output", map.scratch.path("copy.json")}).err, {"turn rules"});
  }
}

TEST_CASE("a road may have a cost for each direction") {
  for (const std::string header :
       {"time_ab,time_ba", "AB_Time,BA_Time", "FT_Minutes,TF_Minutes", "time_ft,time_tf", "cost,rcost",
        "cost_forward,cost_backward", "length,reverse_cost"}) {
    CAPTURE(header);
    const UserMap map("r.csv", "from,to," + header + "\nA,B,3,9\nB,C,4,-1\n");
    CHECK((map.cost("A", "C") == 7 && map.cost("B", "A") == 9 && map.cost("C", "B") == -1));
  }
  const UserMap named("r.csv", "from,to,there,again\nA,B,3,9\n");
  CHECK(named.cost("B", "A", {"--cost", "there", "--columns", "reverse_cost=again"}) == 9);
  CHECK(UserMap("r.csv", "from,to,FT_Cost,TF_Cost,Oneway\nA,B,3,9,FT\n").cost("B", "A") == -1);
  const UserMap speeds("r.csv",
                       "a_node,b_node,direction,km,speed_ab,speed_ba\n1,2,0,10,60,30\n2,3,1,10,60,\n");
  CHECK((speeds.cost("1", "3", {"--cost", "time"}) == 1200 &&
         speeds.cost("2", "1", {"--cost", "time"}) == 1200));
  CHECK(UserMap("r.csv", "from,to,capacity_ab,capacity_ba,km\nA,B,5,,2\n").cost("B", "A") == 2);
  UserMap("r.csv", "from,to,length\nA,B,2 km\nB,C,500\n").check_refused({"line 3", "unit"});
}

TEST_CASE("lines on different levels do not join, and a bridge's ends do") {
  const auto crosses = [](const std::string& high, const std::string& height = "",
                          const Words& options = {}) {
    const UserMap map("a.geojson",
                      collection({line("[[0,0,1],[0.001,0,1],[0.002,0,1]]"),
                                  line("[[0.001,-0.001],[0.001,0" + height + "],[0.001,0.001]]", high)}));
    return map.cost("0,0", "0.001,0.001", options) < 0;
  };
  CHECK(crosses(R"({"layer":"1"})"));
  CHECK(crosses(R"({"tunnel":"T"})"));
  CHECK(crosses("null", ",7.5"));
  CHECK_FALSE(crosses("null", ",1.4"));
  CHECK_FALSE(crosses(R"({"bridge":"F","layer":0})"));
  CHECK_FALSE(crosses(R"({"layer":"1"})", ",7.5", {"--columns", "level="}));
  const UserMap bridge("a.geojson", collection({line("[[0,0],[0.001,0],[0.002,0]]"),
                                                line("[[0.001,0],[0.001,0.001]]", R"({"layer":1})")}));
  CHECK(bridge.cost("0,0", "0.001,0.001") == metres(kEast + kNorth));
  const UserMap measures("a.csv", "wkt\n\"LINESTRING M (0 0 0,3 4 5)\"\n\"LINESTRING M (3 4 0,6 8 5)\"\n");
  CHECK(measures.cost("1", "3") == 10);
}

TEST_CASE("rivers and railways among roads are closed, and a map of railways alone is not") {
  const std::string road = R"("highway":"primary")";
  CHECK(directions_of({road, R"("railway":"rail")", road + R"(,"railway":"tram")",
                       R"("other_tags":"\"power\"=>\"line\"")", R"("other_tags":"\"route\"=>\"ferry\"")",
                       R"("fclass":"canal")"}) == "=x=x=x");
  CHECK(directions_of(values("railway", {"rail", "tram"})) == "==");
}

TEST_CASE("GMNS's geometries, penalties and groups of uses") {
  const UserMap files(
      {{"link.csv",
        "link_id,from_node_id,to_node_id,directed,geometry_id,free_speed,allowed_uses\na,1,2,1,g1,36,"
        "motor\nb,2,3,1,,36,\nc,1,3,1,,99,paths\n"},
       {"node.csv", "node_id,x_coord,y_coord\n1,0,0\n2,0.001,0\n3,0.002,0\n"},
       {"geometry.csv", "geometry_id,geometry\ng1,\"LINESTRING(0 0,0 0.001,0.001 0.001,0.001 0)\"\n"},
       {"movement.csv", "mvmt_id,node_id,ib_link_id,ob_link_id,penalty\n1,2,a,b,30\n"},
       {"use_group.csv", "use_group,uses\nmotor,\"car, truck\"\npaths,\"walk, bike\"\n"},
       {"config.csv", "dataset_name,long_length,speed,crs\nx,km,kph,4326\n"}});
  const UserMap map = UserMap::at({files.scratch.path()});
  CHECK(map.cost("1", "3") == metres((2 * kEast) + (2 * kNorth)));
  CHECK(map.cost("1", "3", {"--cost", "time"}) == doctest::Approx(((2 * kEast) + (2 * kNorth)) / 10 + 30));
  files.scratch.write("config.csv", "dataset_name,long_length,speed\nx,league,kph\n");
  map.check_refused({"config.csv", "\"league\""});
}

TEST_CASE("costs that cannot all be held are refused, but for those that stand for closed") {
  const UserMap most("r.csv", "from,to,km\nA,B,0.004\nB,C,1e15\nA,C,1e15\nC,D,1e15\n");
  CHECK((most.cost("A", "B") == 0.004 && most.cost("A", "C") == -1));
  CHECK(UserMap("r.csv", "from,to,km\nA,B,0.004\nB,C,1e9\n").cost("A", "C") == 1000000000.004);
  UserMap("r.csv",
          "from,to,km\nA,B,0.004\nA,B,0.005\nA,B,0.006\nA,B,0.007\nA,B,0.008\nB,C,1e5\nC,D,1e10\nD,E,1e15\n")
      .check_refused({"\"km\"", "limit"});
}

}  // namespace roadstar::test
