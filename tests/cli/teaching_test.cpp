#include <nlohmann/json.hpp>
#include <set>

#include "support/program.hpp"

namespace roadstar::test {
namespace {

using Json = nlohmann::json;

Json result_of(const std::string& arguments, int status = 0) {
  const Finished run = shell("roadstar " + arguments + " --format json");
  INFO(arguments, "\n", run.err);
  REQUIRE(run.status == status);
  return Json::parse(run.out);
}

Json column(const Json& rows, const char* key) {
  Json values = Json::array();
  for (const Json& row : rows) values.push_back(row.at(key));
  return values;
}

std::string textbook(const std::string& options) { return "route Arad Bucharest --map romania " + options; }

TEST_CASE("the trace on Romania has the textbook's f values") {
  const Json route = result_of(textbook("--trace"));
  CHECK(column(route["trace"], "f") == Json{366, 393, 413, 415, 417});
  CHECK(column(route["trace"][0]["frontier"], "node") == Json{"Sibiu", "Timisoara", "Zerind"});
  CHECK(route["trace_goal"]["f"] == 418);
  CHECK(contains(shell("roadstar " + textbook("--trace")).out, "Sibiu (393), Timisoara (447), Zerind (449)"));
  const std::string csv = shell("roadstar " + textbook("--trace --format csv")).out;
  CHECK(contains(csv, "2,,Sibiu,140,253,393,"));
  CHECK(contains(csv, "goal,,Bucharest,418,0,418,"));
  const Json rounds = result_of(textbook("--trace --algorithm ida"))["trace"];
  CHECK(column(rounds, "limit").get<std::set<int>>() == std::set{366, 393, 413, 415, 417, 418});
}

TEST_CASE("each strategy says whether its route is the cheapest") {
  const Json all = result_of("compare Arad Bucharest --map romania --algorithm hill,bfs,dfs,ids,ida,sma");
  CHECK(column(all, "cost") == Json{450, 450, 450, 450, 418, 418});
  CHECK(column(all, "optimal") == Json{false, false, false, false, true, true});
  const Json weighted = result_of(textbook("--weight 2"));
  CHECK(weighted["bound"] == 2);
  CHECK(weighted["optimal"] == false);
  const Scratch scratch;
  const std::string equal = scratch.write("equal.csv", "from,to,cost\nA,B,2\nB,C,2\nC,D,2\nA,C,2\n");
  CHECK(result_of("route A D --algorithm bfs --map " + equal)["optimal"] == true);
}

TEST_CASE("hill climbing says where it is stuck") {
  const Json stuck = result_of("route Iasi Fagaras --map romania --algorithm hill", 1);
  CHECK(contains(stuck["reason"].get<std::string>(), "Neamt"));
}

TEST_CASE("--solutions lists routes by their number of roads") {
  const Json routes = result_of(textbook("--algorithm bfs --solutions 3"));
  CHECK(routes["cost"] == 450);
  CHECK(column(routes["alternatives"], "cost") == Json{418, 605});
}

TEST_CASE("SMA* gives the cheapest route that fits") {
  CHECK(result_of(textbook("--algorithm sma --memory 5"))["cost"] == 418);
  const Json tight = result_of(textbook("--algorithm sma --memory 4"));
  CHECK(tight["cost"] == 450);
  CHECK(tight["optimal"] == false);
  CHECK(contains(result_of(textbook("--algorithm sma --memory 3"), 3)["reason"].get<std::string>(), "fits"));
}

TEST_CASE("the bounded-memory strategies cross the world map") {
  for (const auto& [trip, memory] : {std::pair("route Moscow Kazan", 100), {"route Paris Berlin", 2000}}) {
    const Json best = result_of(trip);
    CHECK(best["expanded"] > memory);
    for (const std::string algorithm : {"ida", "sma"}) {
      const Json route =
          result_of(trip + (" --memory " + std::to_string(memory)) + " --algorithm " + algorithm);
      CHECK(route["cost"] == best["cost"]);
      CHECK(route["optimal"] == true);
    }
  }
  CHECK(result_of("route Paris Berlin --memory 100 --algorithm ids")["roads"].size() ==
        result_of("route Paris Berlin --algorithm bfs")["roads"].size());
}

TEST_CASE("a limit ends every strategy with status 3 and a true bound") {
  for (const std::string algorithm : {"astar", "ucs", "greedy", "hill", "bfs", "dfs", "ids", "ida", "sma"}) {
    const Json stopped = result_of(textbook("--max-expansions 2 --algorithm " + algorithm), 3);
    CHECK(stopped["expanded"] == 2);
    CHECK(stopped["lower_bound"] > 0);
    CHECK(stopped["lower_bound"] <= 418);
  }
  CHECK(result_of(textbook("--timeout 0"), 3)["expanded"] == 0);
  CHECK(result_of("route Lisbon Beijing --algorithm ida --memory 1 --timeout 0.05", 3)["found"] == false);
}

TEST_CASE("a teacher's table is used and checked, and the trace shows pathmax") {
  const Scratch scratch;
  const std::string map = " --map " + scratch.write("roads.csv", "from,to,cost\nS,A,3\nA,B,1\nB,G,5\n");
  const std::string uneven = map + " --estimates " + scratch.write("uneven.csv", "S,6\nA,4\nB,2\nG,0\n");
  const Json route = result_of("route S G --trace" + uneven);
  CHECK(route["optimal"] == true);
  CHECK(column(route["trace"], "f") == Json{6, 7, 7});
  CHECK(contains(shell("roadstar route S G --trace" + uneven).out, "pathmax from 6"));
  const std::string report = shell("roadstar check" + uneven).out;
  CHECK(contains(report, "admissible, but not consistent"));
  CHECK(contains(report, "From A to B"));

  const std::string high = map + " --estimates " + scratch.write("high.csv", "S,9\nA,6\nB,5.5\nG,0\n");
  CHECK(result_of("route S G" + high)["optimal"] == false);
  CHECK(contains(shell("roadstar check" + high).out, "B is overestimated: 5.5"));
  CHECK(contains(shell("roadstar check --map romania").out, "admissible and consistent"));
}

TEST_CASE("the puzzle command solves, explains and stops") {
  const Json easy = result_of("puzzle '2 8 3/1 6 4/7 _ 5' --goal clockwise --trace");
  CHECK(easy["moves"] == Json{"up", "up", "left", "down", "right"});
  CHECK(easy["heuristic"] == "manhattan");
  CHECK(easy["trace"].size() == easy["expanded"]);
  CHECK(result_of("puzzle 8 6 7 2 5 4 3 0 1")["cost"] == 31);
  const Json sequence = result_of("puzzle 1,3,4,8,0,2,7,6,5 --goal clockwise --heuristic sequence --trace");
  CHECK(sequence["trace"][0]["h"] == 22);
  CHECK(sequence["optimal"] == false);
  CHECK(contains(result_of("puzzle '2 1 3 4 5 6 7 8 0'", 1)["reason"].get<std::string>(), "inversions"));
  CHECK(result_of("puzzle '8 6 7 2 5 4 3 0 1' --max-expansions 10", 3)["lower_bound"] <= 31);
  CHECK(shell("roadstar puzzle '1 2 3'").status == 2);
}

TEST_CASE("--boards gives a result per line, in order") {
  const Scratch scratch;
  const std::string lines = scratch.write(
      "boards.txt", "# two sizes\n8 6 7 2 5 4 3 0 1\n\n1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15\n");
  const Finished run = shell("roadstar puzzle --format json --boards " + lines);
  CHECK(run.status == 0);
  const std::size_t end = run.out.find('\n');
  CHECK(Json::parse(run.out.substr(0, end))["cost"] == 31);
  CHECK(Json::parse(run.out.substr(end))["heuristic"] == "patterns");
  const std::string table = scratch.write("boards.csv", "id,tiles\nfirst,1 2 3 4 5 6 7 0 8\n");
  CHECK(result_of("puzzle --boards " + table)["id"] == "first");
  const Finished bad =
      shell("roadstar puzzle --boards " + scratch.write("bad.txt", "1 2 3 4 5 6 7 0 8\n1 2\n"));
  CHECK(bad.status == 2);
  CHECK(contains(bad.err, "bad.txt"));
}

}  // namespace
}  // namespace roadstar::test
