#include "cli/results.hpp"

namespace roadstar::test {
namespace {

constexpr std::string_view kStreets =
    R"(<osm version="0.6"><node id="1" lat="0" lon="0"/><node id="2" lat="0" lon="0.01"/>
  <node id="3" lat="-0.01" lon="0.01"/><node id="4" lat="0" lon="0.02"/>
  <way id="1"><nd ref="1"/><nd ref="2"/><nd ref="4"/><tag k="highway" v="residential"/><tag k="name" v="Main"/>
    <tag k="turn:lanes:forward" v="through|right"/></way>
  <way id="2"><nd ref="2"/><nd ref="3"/><tag k="highway" v="residential"/><tag k="name" v="Side"/>
    <tag k="access:conditional" v="no @ Su"/></way></osm>)";

struct Call {
  std::string command;
  int status;
  std::string_view prints;
};

TEST_CASE("each command's other formats and failures say what they should") {
  const Scratch scratch;
  scratch.write("streets.osm", kStreets);
  scratch.write("stops.csv", "name,lat,lon\nDepot,0,0\nShop,-0.01,0.01\n");
  scratch.write("pairs.csv", "from,to,note\nArad,Sibiu,x\nArad,Nowhere,y\n");
  scratch.write("towns.csv", "place\nArad\nSibiu\n");
  scratch.write("home.csv", "name,lat,lon\nHome,46.18333,21.31667\n");
  scratch.write("trap.csv", "from,to,cost,oneway\nA,B,1,yes\nB,C,1,no\n");
  scratch.write("islands.csv", "from,to,cost\nA,B,1\nC,D,1\n");
  scratch.write("boards.csv", "id,tiles\na,1 2 3 4 5 6 7 0 8\nb,2 1 3 4 5 6 7 8 0\n");
  const Call calls[] = {
      {"tour --from stops.csv --map streets.osm", 0, "Leg 2: Shop to Depot\n  1. Head north on Side"},
      {"tour --from stops.csv --map streets.osm", 0, "Total: 4.4 km, 11 min\n"},
      {"tour A B C --map trap.csv", 1, R"(the stop "A" can't be reached)"},
      {"route 0,0 -0.01,0.01 --map streets.osm --format json", 0,
       R"({"indications":["right"],"valid":true}],"timed_rules":["access:conditional=no @ Su"])"},
      {"route 0,0 1,1 --map streets.osm", 2, "or raise --snap-radius"},
      {"route Home Sibiu --map romania --places home.csv", 0, "Total: 140 km"},
      {"route Arad Sibiu --map romania --profile foot", 2, R"(--profile "foot" needs OpenStreetMap data)"},
      {"route --pairs pairs.csv --map romania --format json", 2,
       R"("to":"Nowhere","found":false,"error":"unknown place)"},
      {"route --pairs pairs.csv --map romania --format geojson", 2,
       R"("coordinates":[[21.31667,46.18333],[24.15,45.8]])"},
      {"matrix --from towns.csv --map romania --format json", 0, R"({"from":"Sibiu","cost":[140,0]})"},
      {"matrix --from towns.csv --algorithm bfs", 2, "choose ucs or hierarchy"},
      {"places Ar --map romania", 0, "Arad  RO"},
      {"check --map islands.csv --format csv", 1, "kind,severity,lon,lat,text\nseparate_parts,error,"},
      {"check --map islands.csv --format json", 1, "close small gaps with --join."},
      {"check --map romania --format geojson", 0, R"("kind":"below_straight_line")"},
      {"puzzle --boards boards.csv", 1, "Solved 1 of 2 boards in 1 move."},
      {"puzzle --boards boards.csv --format csv", 1, "a,1 2 3/4 5 6/7 0 8,1,true,1,right\n"},
      {"puzzle 1 2 3 4 5 6 7 0 8 --format csv", 0, "1,right,8,1 2 3/4 5 6/7 8 0\n"},
      {"puzzle 8 6 7 2 5 4 3 0 1 --max-expansions 3 --format json", 3, "Raise --max-expansions or --timeout"},
      {"serve --port 70000", 2, "--port needs a whole number from 0 to 65535"}};
  for (const Call& call : calls) {
    const Finished run = shell("cd " + scratch.path() + " && roadstar " + call.command);
    INFO(call.command << '\n' << run.out << run.err);
    CHECK(run.status == call.status);
    CHECK(contains(run.out + run.err, call.prints));
  }
}

}  // namespace

}  // namespace roadstar::test
