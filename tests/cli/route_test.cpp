#include "cli/results.hpp"

namespace roadstar::test {
namespace {

TEST_CASE("Arad to Bucharest goes as in the textbook") {
  const Json all = json_of({"compare", "Arad", "Bucharest", "--map", "romania"});
  const std::tuple<std::string, int, int, bool> expected[] = {
      {"greedy", 450, 3, false}, {"ucs", 418, 12, true}, {"astar", 418, 5, true}};
  for (std::size_t i = 0; i < 3; ++i) {
    CHECK(all[i]["algorithm"] == std::get<0>(expected[i]));
    CHECK(all[i]["cost"] == std::get<1>(expected[i]));
    CHECK(all[i]["expanded"] == std::get<2>(expected[i]));
    CHECK(all[i]["optimal"] == std::get<3>(expected[i]));
  }
  CHECK(towns_of(all[0]) == "Arad, Sibiu, Fagaras, Bucharest");
  CHECK(towns_of(all[2]) == "Arad, Sibiu, Rimnicu Vilcea, Pitesti, Bucharest");
}

TEST_CASE("greedy search takes the bad road from Ivanovo, and A* goes through Vladimir") {
  const Json all = json_of({"compare", "Иваново", "moscow", "--map", "ivanovo"});
  CHECK(towns_of(all[0]) == "Ivanovo, Yuryev-Polsky, Kirzhach, Moscow");
  CHECK(contains(towns_of(all[2]), "Vladimir"));
  CHECK(all[2]["cost"] < all[0]["cost"]);
}

TEST_CASE("the text names each town, the total, the search and the guarantee") {
  const Finished run = roadstar({"route", "Arad", "Bucharest", "--map", "romania"});
  for (const char* part : {"Pitesti", "317", "Total: 418 km", "astar", "5 nodes", "is guaranteed best"})
    CHECK(contains(run.out, part));
  CHECK_FALSE(contains(run.out, "\x1b"));
  CHECK(contains(roadstar({"route", "Paris", "Berlin"}).out, "overview of main roads"));
}

TEST_CASE("a place may be spelled in many ways") {
  const std::pair<std::string, std::string> spellings[] = {{"moscow", "Moscow"},
                                                           {"Москва", "Moscow"},
                                                           {"MÜNCHEN", "Munich"},
                                                           {"Sao Paulo", "São Paulo"},
                                                           {"lodz", "Łódź"}};
  for (const auto& [typed, name] : spellings)
    CHECK(json_of({"route", typed, typed})["path"][0]["name"] == name);
  CHECK(json_of({"route", "Naples", "Napoli"})["path"].size() == 1);
  CHECK(json_of({"route", "Birmingham, US", "Atlanta"})["path"][0]["lon"] < -80);
  CHECK(json_of({"route", "Birmingham", "London"})["path"][0]["lon"] > -3);
  CHECK(json_of({"route", "48.85,2.35", "Berlin"})["start"]["snap_distance"] < 1000);
  CHECK(json_of({"route", "-33.9,18.5", "Johannesburg"})["found"] == true);

  const Finished typo = roadstar({"route", "Paris", "Berlinn"});
  CHECK(typo.status == 2);
  CHECK(contains(typo.err, "did you mean \"Berlin"));
  CHECK(json_of({"places", "birmingham"}).size() >= 2);
}

TEST_CASE("no route says why") {
  CHECK(
      contains(json_of({"route", "Paris", "Chicago"}, 1)["reason"].get<std::string>(), "separate networks"));
  CHECK(contains(json_of({"route", "Birmingham, GB", "Chicago"}, 1)["reason"].get<std::string>(),
                 "separate networks"));
  const Scratch scratch;
  const auto map =
      scratch.write("m.json", R"({"roads": [{"from": "A", "to": "B", "cost": 1, "oneway": true}]})");
  CHECK(contains(json_of({"route", "B", "A", "--map", map}, 1)["reason"].get<std::string>(), "one-way"));
}

TEST_CASE("bad usage gets status 2 and quotes the value") {
  const std::pair<std::vector<std::string>, std::string> cases[] = {
      {{"route", "Paris"}, "FROM and TO"},
      {{"route", "Paris", "Berlin", "--algorithm", "fast"}, "\"fast\""},
      {{"route", "Paris", "Berlin", "--map", "missing.json"}, "missing.json"},
      {{"route", "Paris", "Berlin", "--threads", "-1"}, "\"-1\""},
      {{"route", "Paris", "Berlin", "--profile", "bike"}, "OpenStreetMap"},
      {{"route", "Paris", "Berlin", "--avoid", "Nowhere at all"}, "\"Nowhere at all\""},
      {{"route", "Paris", "Berlin", "--output", "/nonexistent/route.gpx"}, "/nonexistent/route.gpx"},
      {{"route", "95,10", "Berlin"}, "\"95,10\""},
      {{"drive"}, "drive"}};
  for (const auto& each : cases) {
    const Finished run = roadstar(each.first);
    INFO(run.err);
    CHECK(run.status == 2);
    CHECK(contains(run.err, each.second));
    CHECK(run.out.empty());
  }
}

TEST_CASE("pairs keep their order and columns, and a bad row loses no other") {
  const Scratch scratch;
  const auto pairs =
      scratch.write("p.csv", "Trip;From;To\r\n=1+1;Arad;Bucharest\r\nb;Arad;Nowhere\r\n\r\nc;Sibiu;Arad\r\n");
  const Finished run = roadstar({"route", "--pairs", pairs, "--map", "romania", "--paths"});
  CHECK(run.status == 2);
  CHECK(contains(run.err, "line 3"));
  CHECK(run.out ==
        "from,to,cost,expanded,path,Trip\n"
        "Arad,Bucharest,418,5,Arad|Sibiu|Rimnicu Vilcea|Pitesti|Bucharest,'=1+1\n"
        "Arad,Nowhere,,,,b\n"
        "Sibiu,Arad,140,1,Sibiu|Arad,c\n");
}

TEST_CASE("pairs give the same output on any number of threads") {
  std::string rows = "from,to\n";
  for (int i = 1; i < 300; ++i) rows += "id:" + std::to_string(i) + ",id:" + std::to_string(7 * i) + '\n';
  const Scratch scratch;
  const auto pairs = scratch.write("p.csv", rows);
  const Finished alone = roadstar({"route", "--pairs", pairs, "--threads", "1"});
  CHECK(alone.status == 0);
  CHECK(std::ranges::count(alone.out, '\n') == 300);
  CHECK(roadstar({"route", "--pairs", pairs, "--threads", "5"}).out == alone.out);
}

TEST_CASE("hostile names stay text in every format") {
  const Scratch scratch;
  const auto map = scratch.write("m.json", R"({"towns": [
      {"id": "a", "name": "=cmd|<b>\"x\"&\u001b[2J\nnext", "lat": 0, "lon": 0}, {"id": "b", "name": "-B", "lat": 0, "lon": 0.1}],
      "roads": [{"from": "a", "to": "b", "name": "@road<script>"}]})");
  const std::vector<std::string> commands[] = {{"route", "a", "b"},
                                               {"compare", "a", "b"},
                                               {"places"},
                                               {"tour", "a", "b"},
                                               {"reach", "a", "--within", "99999"}};
  for (auto arguments : commands) {
    arguments.insert(arguments.end(), {"--map", map, "--format", ""});
    for (const std::string format : {"text", "json", "csv", "geojson", "gpx", "svg"}) {
      arguments.back() = format;
      const Finished run = roadstar(arguments);
      INFO(arguments[0] << ' ' << format << ' ' << run.err);
      if (contains(run.err, "has no format")) continue;
      CHECK(run.status == 0);
      CHECK_FALSE(contains(run.out, "\x1b"));
      if (format.ends_with("json")) CHECK(Json::accept(run.out));
      if (format == "gpx" || format == "svg")
        CHECK_FALSE((contains(run.out, "<b>") || contains(run.out, "<script")));
      if (format == "csv")
        CHECK_FALSE((contains(run.out, "\"=") || contains(run.out, ",@") || contains(run.out, ",-B")));
    }
  }
}

TEST_CASE("a failed write leaves the old file, and an input is never overwritten") {
  const Scratch scratch;
  const auto old = scratch.write("out.json", "old");
  const Finished limited = shell("ulimit -f 1; roadstar route Paris Berlin --output " + old);
  CHECK(limited.status == 2);
  CHECK(content_of(old) == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
  CHECK(shell("roadstar route Paris Berlin > /dev/full").status == 2);
  CHECK(shell("roadstar places | head -1").status == 128 + SIGPIPE);

  const auto map = scratch.write("m.json", R"({"roads": [{"from": "A", "to": "B", "cost": 1}]})");
  CHECK(roadstar({"route", "A", "B", "--map", map, "--output", map}).status == 2);
  CHECK(roadstar({"build", "--map", map, "--output", map}).status == 2);
  CHECK(contains(content_of(map), "roads"));
}

TEST_CASE("a matrix shows an unreachable pair as empty, and gives the distance of the fastest route") {
  const Scratch scratch;
  const auto map = scratch.write(
      "m.json", R"({"towns": [{"name": "A"}, {"name": "B"}, {"name": "C"}, {"name": "D"}], "roads": [
      {"from": "A", "to": "B", "seconds": 600, "metres": 5000},
      {"from": "A", "to": "C", "seconds": 120, "metres": 4000, "oneway": true},
      {"from": "C", "to": "B", "seconds": 120, "metres": 4000, "oneway": true}]})");
  const auto places = scratch.write("p.csv", "place\nA\nB\nD\n");
  for (const char* algorithm : {"ucs", "hierarchy"}) {
    std::vector<std::string> arguments{"matrix", "--from",  places,        "--map",  map,
                                       "--cost", "seconds", "--algorithm", algorithm};
    CHECK(roadstar(arguments).out == "place,A,B,D\nA,0,240,\nB,600,0,\nD,,,0\n");
    arguments.emplace_back("--long");
    const Finished run = roadstar(arguments);
    for (const char* row :
         {"from,to,cost,duration,distance\n", "A,B,240,240,8000\n", "B,A,600,600,5000\n", "A,D,,,\n"})
      CHECK(contains(run.out, row));
  }
}

TEST_CASE("closures and delays hold for one query, on a compiled map too") {
  const Scratch scratch;
  const auto source = scratch.write("m.json", R"({"roads": [
      {"id": "r1", "from": "A", "to": "B", "cost": 4}, {"id": "r2", "from": "A", "to": "B", "cost": 6},
      {"id": "r3", "from": "A", "to": "C", "cost": 5}, {"id": "r4", "from": "C", "to": "B", "cost": 5, "name": "Low Road"}]})");
  REQUIRE(roadstar({"build", "--map", source, "--output", scratch.path("m.roadstar")}).status == 0);
  for (const std::string& map : {source, scratch.path("m.roadstar")}) {
    const auto with = [&](std::vector<std::string> more, int status = 0) {
      more.insert(more.begin(), {"route", "A", "B", "--map", map});
      return json_of(more, status);
    };
    CHECK(with({"--avoid", "r1"})["cost"] == 6);
    CHECK(with({"--avoid", "r1", "--avoid", "r2"})["cost"] == 10);
    for (const char* last : {"r3", "low road", "C"}) {
      CHECK(
          contains(with({"--avoid", "r1", "--avoid", "r2", "--avoid", last}, 1)["reason"].get<std::string>(),
                   "closed"));
    }
    CHECK(with({"--delays", scratch.write("d.csv", "road,delay\nr1,1.5\n")})["cost"] == 5.5);
    CHECK(with({"--delays", scratch.write("d.csv", "from,to,factor\nA,B,3\n")})["cost"] == 10);
    CHECK(contains(
        roadstar({"route", "A", "B", "--map", map, "--delays", scratch.write("d.csv", "road,cost\nr1,3\n")})
            .err,
        "line 2"));
    for (const char* doubtful : {"road,delay\nr1,\"1,200\"\n", "road;delay\nr1;1.200\nr2;0,5\n"}) {
      CHECK(contains(
          roadstar({"route", "A", "B", "--map", map, "--delays", scratch.write("d.csv", doubtful)}).err,
          "thousands"));
    }
    CHECK(with({})["cost"] == 4);
    CHECK(with({})["algorithm"] == (map == source ? "astar" : "hierarchy"));
  }
}

TEST_CASE("trips on Romania") {
  const Json via = json_of({"route", "Arad", "Bucharest", "--via", "Craiova", "--map", "romania"});
  CHECK(via["cost"] == 366 + 239);
  CHECK(via["legs"][0]["cost"] == 366);
  const Json other =
      json_of({"route", "Arad", "Bucharest", "--alternatives", "3", "--map", "romania"})["alternatives"];
  REQUIRE(other.size() == 1);
  CHECK(towns_of(other[0]) == "Arad, Sibiu, Fagaras, Bucharest");
  CHECK(json_of({"reach", "Arad", "--within", "140km", "--map", "romania"})["nodes"].size() == 4);
  const Json tour =
      json_of({"tour", "Arad", "Bucharest", "Sibiu", "Pitesti", "--end", "Bucharest", "--map", "romania"});
  CHECK(tour["order"] == Json{"Arad", "Sibiu", "Pitesti", "Bucharest"});
  CHECK(tour["cost"] == 418);
  CHECK(contains(json_of({"tour", "Paris", "Chicago", "Berlin"}, 1)["reason"].get<std::string>(),
                 "the stop \"Chicago\""));
}

}  // namespace
}  // namespace roadstar::test
