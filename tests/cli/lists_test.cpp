#include "cli/results.hpp"

namespace roadstar::test {
namespace {

Finished with_delays(const std::string& table, const std::string& from = "A", const std::string& to = "B") {
  const Scratch scratch;
  return roadstar({"route", from, to, "--map", scratch.write("r.csv", "from,to,minutes\nA,B,10\n"),
                   "--delays", scratch.write("d.csv", table)});
}

TEST_CASE("delays have units, and add up") {
  for (const std::string table :
       {"from,to,delay (min)\nA,B,30\n", "from,to,delay_s\nA,B,1800\n", "From;To;Delay in h\nA;B;0,5\n",
        "from,to,delay\nA,B,0.5 h\n", "from,to,delay\nA,B,10\nA,B,20\n", "from,to,factor\nA,B,2\nA,B,2\n",
        "from,to,delay\nA,B,30\nB,A,5\n", "from,to,delay\nB,A,30\n"}) {
    CAPTURE(table);
    CHECK(contains(with_delays(table).out, "Total: 40 min"));
  }
  CHECK(contains(with_delays("from,to,delay\nA,B,30\nB,A,5\n", "B", "A").out, "Total: 15 min"));
}

TEST_CASE("a table of delays that could be misread is refused") {
  const std::pair<std::string, std::string> tables[] = {
      {"from,to,delay (km)\nA,B,3\n", "is in km"},
      {"from,to,delay\nA,B,1,200\n", "4 cells"},
      {"from,to,delay,delay\nA,B,1,2\n", "two columns"},
      {"from,to,delay,direction\nA,B,1,forward\n", "\"direction\""},
      {"from,to,cost\nA,B,20\nA,B,30\n", "another cost"}};
  for (const auto& [table, reason] : tables) {
    const Finished run = with_delays(table);
    INFO(run.err);
    CHECK((run.status == 2 && contains(run.err, reason) && contains(run.err, "d.csv, line ")));
  }
}

TEST_CASE("estimates are found by their header, and a split number is refused") {
  const Scratch scratch;
  const auto with = [&](const std::string& table) {
    return roadstar({"route", "Arad", "Sibiu", "--map", "romania", "--trace", "--estimates",
                     scratch.write("h.csv", table)});
  };
  CHECK(contains(with("lat,town,h (m)\n46,Arad,77000\n").out, "77"));
  CHECK_FALSE(contains(with("lat,town,h (m)\n46,Arad,77000\n").out, "77000"));
  CHECK(contains(with("Sibiu,0\nArad,1,200\n").err, "3 cells"));
}

TEST_CASE("a bad place spoils only its own row and column") {
  const Scratch scratch;
  const std::string list = scratch.write("p.csv", "place\nArad\nAtlantis\n\"0,0\"\nSibiu\n");
  for (const std::string algorithm : {"ucs", "hierarchy"}) {
    const Finished run = roadstar({"matrix", "--from", list, "--map", "romania", "--algorithm", algorithm});
    CHECK(run.out ==
          "place,Arad,Atlantis,\"0,0\",Sibiu\nArad,0,,,140\nAtlantis,,,,\n\"0,0\",,,,\nSibiu,140,,,0\n");
    CHECK((run.status == 2 && contains(run.err, "line 3") && contains(run.err, "line 4")));
  }
  const Finished tour = roadstar({"tour", "--from", list, "--map", "romania"});
  CHECK(
      (tour.status == 2 && tour.out.empty() && contains(tour.err, "line 3") && contains(tour.err, "line 4")));
}

TEST_CASE("a list's positions beat its ids") {
  const Scratch scratch;
  const auto map = scratch.write("r.csv", "wkt\n\"LINESTRING(0 0,30 0)\"\n");
  CHECK(
      roadstar({"matrix", "--map", map, "--from", scratch.write("p.csv", "id,x,y\n1,10,0\n2,15,0\n")}).out ==
      "place,1,2\n1,0,5\n2,5,0\n");
  const auto stops =
      scratch.write("s.csv", "stop_id,stop_lat,stop_lon\n1,48.8534,2.3488\n2,48.8534,2.3488\n");
  CHECK(roadstar({"matrix", "--from", stops}).out == "place,1,2\n1,0,0\n2,0,0\n");
}

TEST_CASE("no file gets the name of a format that it is not in") {
  const Scratch scratch;
  for (const std::string name : {"x.pdf", "x.GPKG", "x.xlsx", "x.csv.gz"}) {
    CHECK(roadstar({"route", "Arad", "Sibiu", "--map", "romania", "--output", scratch.path(name)}).status ==
          2);
    CHECK(roadstar({"build", "--map", "romania", "--output", scratch.path(name)}).status == 2);
  }
  CHECK(std::filesystem::is_empty(scratch.path()));
}

}  // namespace
}  // namespace roadstar::test
