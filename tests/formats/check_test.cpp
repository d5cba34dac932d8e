#include "user_map.hpp"

namespace roadstar::test {
namespace {

void check_finds(const UserMap& map, const std::string& kind, int status, const Words& parts) {
  const Finished result = map.run({"check", "--format", "json"});
  CHECK(result.status == status);
  check_has(result.out, {R"("kind":")" + kind});
  check_has(result.out, parts);
}

}  // namespace

TEST_CASE("a sound map has no findings") {
  const UserMap map("a.geojson", collection({line("[[0,0],[0.001,0]]"), line("[[0.001,0],[0.00101,0]]"),
                                             line("[[0.001,0],[0.001,0.001]]")}));
  check_has(map.run({"check", "--format", "json"}).out, {R"("ok":true)", R"("findings":[])"});
  const Finished romania = roadstar({"check", "--map", "romania"});
  CHECK(romania.status == 0);
  check_has(romania.out, {"Costs below the straight line", "admissible"});
}

TEST_CASE("check finds what keeps roads apart") {
  const UserMap gap("a.geojson", collection({line("[[0,0],[0.001,0]]"), line("[[0.00101,0],[0.002,0]]")}));
  check_finds(gap, "separate_parts", 1, {R"("count":2)"});
  check_finds(gap, "near_ends", 1, {R"("count":1)", "1.11 m", "--join 1.2"});
  CHECK(gap.run({"check", "--join", "1.2"}).status == 0);
  const UserMap bridge("a.geojson",
                       collection({line("[[0,0],[0.002,0]]"), line("[[0.001,-0.001],[0.001,0.001]]")}));
  check_has(bridge.run({"check", "--format", "geojson"}).out,
            {R"([0.001,0]},"properties":{"kind":"crossings")"});
  check_finds(UserMap({{"roads.csv", "A,B,1\n"}, {"towns.csv", "name\nA\nB\nC\n"}}), "without_roads", 1,
              {"C"});
}

TEST_CASE("check finds traps and duplicates") {
  check_finds(UserMap("r.csv", "from,to,cost,oneway\nA,B,1,0\nB,C,1,1\nD,A,1,1\n"), "one_way_traps", 1,
              {R"(C\" has no way back)", R"(D\" has no way in)"});
  check_finds(UserMap("r.csv", "from,to,cost\nA,B,1\nA,B,2\nB,C,1\n"), "duplicate_roads", 0,
              {R"("count":1)"});
  CHECK(!contains(UserMap("r.csv", "from,to,cost\nA,B,1\nB,A,1\n").run({"check"}).out, "Duplicate"));
}

TEST_CASE("check doubts costs and coordinates") {
  const auto towns = [](const std::string& rows) {
    return UserMap(
        {{"roads.csv", "from,to,km\nA,B,20\nB,C,20\nC,D,1\n"}, {"towns.csv", "name,lat,lon\n" + rows}});
  };
  check_finds(towns("A,50,10\nB,50.1,10\nC,50.2,10\nD,50.3,10\n"), "below_straight_line", 0,
              {R"("count":1)", "11.12"});
  check_finds(towns("A,50,10\nB,50.1,10\nC,50.2,10\nD,10,50.2\n"), "swapped_coordinates", 1, {R"(D\" is)"});
  check_finds(towns("A,77,12\nB,77.1,12\nC,77.2,12\nD,77.2,12.01\n"), "swapped_coordinates", 0, {"pole"});
  check_finds(UserMap("a.geojson", collection({line("[[500000,5000000],[500300,5000400]]")})),
              "projected_coordinates", 0, {"--crs"});
}

}  // namespace roadstar::test
