#include "cli/results.hpp"

namespace roadstar::test {
namespace {

std::string text_of(std::vector<std::string> arguments) { return roadstar(std::move(arguments)).out; }

TEST_CASE("the world gives real road distances") {
  const std::tuple<std::string, std::string, double> trips[] = {{"Manchester", "Sheffield", 61},
                                                                {"Okayama", "Takamatsu", 72},
                                                                {"New York", "Boston", 336},
                                                                {"Calgary", "Banff", 127},
                                                                {"Florence", "Siena", 72}};
  for (const auto& [from, to, km] : trips) {
    CAPTURE(from);
    CHECK(json_of({"route", from, to})["cost"].get<double>() == doctest::Approx(km).epsilon(0.1));
  }
}

TEST_CASE("every result on the world has a length and a time") {
  const Json shortest = json_of({"route", "Paris", "Berlin"});
  const Json fastest = json_of({"route", "Paris", "Berlin", "--cost", "time"});
  CHECK(shortest["distance"].get<double>() == doctest::Approx(1000 * shortest["cost"].get<double>()));
  CHECK(fastest["duration"] == 60 * fastest["cost"].get<int>());
  CHECK(fastest["duration"] < shortest["duration"]);
  CHECK(fastest["distance"] > shortest["distance"]);
  CHECK(fastest["duration"].get<double>() == doctest::Approx(10.5 * 3600).epsilon(0.15));

  const std::string both = shortest["duration"].dump() + ',' + shortest["distance"].dump();
  CHECK(contains(text_of({"route", "Paris", "Berlin", "--format", "csv"}), both));
  CHECK(contains(text_of({"reach", "Paris", "--within", "1100", "--format", "csv"}), both));
  CHECK(contains(text_of({"reach", "Berlin", "--within", "1100", "--format", "csv", "--reverse"}), both));
  CHECK(contains(shell("printf 'from,to\\nParis,Berlin\\n' | roadstar route --pairs -").out, both));
  CHECK(contains(shell("printf 'place\\nParis\\nBerlin\\n' | roadstar matrix --long --from -").out, both));
  for (const std::string command : {"route", "compare", "tour"}) {
    const std::string text = text_of({command, "Paris", "Berlin"});
    CHECK((contains(text, " km (") && contains(text, " min)")));
    CHECK((contains(text, "best on this map") && !contains(text, "guaranteed")));
  }
}

TEST_CASE("a reach in hours goes by the driving time") {
  const std::string text = text_of({"reach", "Paris", "--within", "2h"});
  CHECK(contains(text, "Reims"));
  CHECK_FALSE(contains(text, "Lille"));
}

TEST_CASE("text shows miles when asked") {
  CHECK(contains(text_of({"route", "Arad", "Bucharest", "--map", "romania", "--units", "mi"}),
                 "Total: 259.7 mi"));
  CHECK(contains(text_of({"route", "Paris", "Lyon", "--cost", "time", "--units", "mi"}), " mi, "));
  const std::string reach = text_of({"reach", "Arad", "--within", "80", "--map", "romania", "--units", "mi"});
  CHECK(contains(reach, "Within 80 mi of Arad: 3 towns"));
  CHECK(json_of({"route", "Arad", "Bucharest", "--map", "romania", "--units", "mi"})["cost"] == 418);
  CHECK(roadstar({"route", "Paris", "Lyon", "--units", "h"}).status == 2);
  CHECK(shell("printf 'from,to,cost\\nA,B,1\\n' | roadstar route A B --map - --units mi").status == 2);
}

TEST_CASE("a long route goes by towns that a traveller knows") {
  const Json route = json_of({"route", "Paris", "Berlin"});
  CHECK(route["path"].size() > 4);
  for (const Json& town : route["path"]) CHECK(json_of({"places", town["name"]})[0]["population"] > 100'000);
}

TEST_CASE("a trip takes the namesakes that a road joins, and a failure names those that it took") {
  CHECK(json_of({"route", "Edinburgh", "Perth"})["cost"] < 100);
  CHECK(json_of({"route", "Perth", "Dundee"})["cost"] < 50);
  CHECK(json_of({"route", "Christchurch", "Queenstown"})["cost"] < 550);
  CHECK(json_of({"route", "Dallas", "Paris"})["cost"] < 200);
  CHECK(contains(roadstar({"route", "Edinburgh", "Perth"}).err, "took Perth, Scotland, GB"));
  CHECK(contains(text_of({"route", "Edinburgh", "Perth"}), "Perth, Scotland, GB"));
  CHECK(roadstar({"route", "Paris", "Berlin"}).err.empty());
  CHECK(contains(json_of({"route", "Paris", "Chicago"}, 1)["reason"].get<std::string>(),
                 "Paris, Île-de-France, FR"));
  CHECK(contains(json_of({"tour", "Chicago", "Paris"}, 1)["reason"].get<std::string>(),
                 "Paris, Île-de-France, FR"));
}

TEST_CASE("a point on an overview stands for the nearest town") {
  const Json route = json_of({"route", "48.93,2.45", "Berlin"});
  CHECK(route["start"]["name"] == "Drancy");
  CHECK(route["start"]["snap_distance"] < 1000);
}

TEST_CASE("avoiding what a map does not record is never silent") {
  for (const std::string kind : {"toll", "motorways"}) {
    const Finished world = roadstar({"route", "Paris", "Lyon", "--avoid", kind});
    CHECK((world.status == 2 && contains(world.err, "does not record")));
    const Finished own = roadstar({"route", "Arad", "Sibiu", "--map", "romania", "--avoid", kind});
    CHECK((own.status == 0 && contains(own.err, "changes nothing")));
  }
  CHECK(contains(text_of({"route", "Helsinki", "Tallinn"}), "ferry"));
  CHECK(json_of({"route", "Helsinki", "Tallinn", "--avoid", "ferry"})["cost"] > 600);
}

TEST_CASE("an overview keeps its names and its kind through every format") {
  const Scratch scratch;
  const auto map = scratch.write("map.json", R"({"overview": true, "unit": "mi", "units": {"time": "h"},
    "region_names": {"US": {"Oregon": ["OR"]}},
    "towns": [{"id": 1, "name": "Salem", "region": "Oregon", "country": "US", "population": 9, "lat": 0, "lon": 0},
              {"id": 2, "name": "Zion", "aliases": ["Salem"], "preferred_for": ["Salem"], "lat": 0, "lon": 0.1}],
    "roads": [{"from": 1, "to": 2, "cost": 10, "time": 0.5}]})");
  for (const std::string name : {"copy.json", "copy.geojson", "copy.roadstar"}) {
    REQUIRE(roadstar({"build", "--map", map, "--output", scratch.path(name)}).status == 0);
    const Json route = json_of({"route", "Salem OR", "Salem", "--map", scratch.path(name)});
    CHECK(towns_of(route) == "Salem, Zion");
    CHECK((route["duration"] == 1800 && route["distance"] == 16093.44));
  }
}

}  // namespace
}  // namespace roadstar::test
