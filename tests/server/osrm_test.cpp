#include <fmt/core.h>

#include <random>

#include "server/osrm/polyline.hpp"
#include "server/served.hpp"

namespace roadstar::test {
namespace {

// The block's corners, by their letters.
std::string at(std::string_view service, std::string_view corners, std::string_view options = "") {
  static const std::map<char, std::string> kPoints{{'A', "1,2"},         {'B', "1.001,2"},
                                                   {'C', "1.001,2.001"}, {'D', "1,2.001"},
                                                   {'X', "1.01,2"},      {'m', "1.0005,1.9999"}};
  std::string points;
  for (const char corner : corners) points += (points.empty() ? "" : ";") + kPoints.at(corner);
  return fmt::format("/{}/v1/driving/{}?{}", service, points, options);
}

json column(const json& objects, const std::string& pointer) {
  json values = json::array();
  for (const json& object : objects) values.push_back(object.at(json::json_pointer(pointer)));
  return values;
}

double sum(const json& numbers) {
  double total = 0;
  for (const double number : numbers) total += number;
  return total;
}

TEST_CASE("polylines put the latitude first, at five decimals or six") {
  Served served = block();
  CHECK(served.get(at("route", "AD"))["routes"][0]["geometry"] == "_seK_ibEgE?");
  CHECK(served.get(at("route", "AD", "geometries=polyline6"))["routes"][0]["geometry"] == "_gayB_c`|@o}@?");
  CHECK(served.get("/route/v1/car/polyline(_seK_ibEgE?).json?steps=true") ==
        served.get(at("route", "AD", "steps=true")));
  CHECK(served.get("/route/v1/car/polyline6%28_gayB_c%60%7C@o%7D@%3F%29") == served.get(at("route", "AD")));
}

TEST_CASE("any line survives encoding, JSON and decoding") {
  std::mt19937 random(1);
  std::vector<geo::Point> line{{-180, -90}, {180, 90}};
  for (int i = 0; i < 500; ++i)
    line.push_back(
        {(static_cast<int>(random() % 2000) - 1000) / 1e6, (static_cast<int>(random() % 200) - 100) / 1e6});
  std::string text = "\"";
  server::osrm::append_polyline(text, line, 1e6);
  CHECK(contains(text, "\\\\"));
  CHECK(server::osrm::decode_polyline(json::parse(text + '"').get<std::string>(), 1e6) == line);
}

TEST_CASE("a route is in metres and seconds, with steps that make it up") {
  const json reply =
      block().get(at("route", "mC", "steps=true&geometries=geojson&annotations=distance,duration"));
  const json& route = reply["routes"][0];
  CHECK(route["distance"] == 190);
  CHECK(route["duration"] == 150);
  CHECK(route["geometry"]["coordinates"] == json::parse("[[1.0005,2],[1.001,2],[1.001,2.001]]"));
  const json& leg = route["legs"][0];
  CHECK(leg["summary"] == "Main Street, East Road");
  CHECK(column(leg["steps"], "/distance") == json{60, 130, 0});
  CHECK(column(leg["steps"], "/maneuver/location") == route["geometry"]["coordinates"]);
  CHECK(leg["steps"][1]["maneuver"]["modifier"] == "left");
  CHECK(leg["annotation"]["duration"] == json{30, 120});
  CHECK(reply["waypoints"][0]["name"] == "Main Street");
  CHECK(reply["waypoints"][0]["distance"].get<double>() == doctest::Approx(11.057).epsilon(0.001));
}

TEST_CASE("a route to where it starts departs and arrives") {
  const json route =
      block().get(at("route", "mm", "steps=true&geometries=geojson&annotations=speed"))["routes"][0];
  CHECK(route["distance"] == 0);
  CHECK(route["geometry"]["coordinates"].size() == 2);
  CHECK(column(route["legs"][0]["steps"], "/maneuver/type") == json{"depart", "arrive"});
}

TEST_CASE("route options change the answer") {
  Served served = block();
  CHECK(column(served.get(at("route", "ABC"))["routes"][0]["legs"], "/distance") == json{120, 130});
  const json silent = served.get(at("route", "ABC", "waypoints=0;2&generate_hints=false"));
  CHECK(column(silent["routes"][0]["legs"], "/distance") == json{250});
  CHECK(column(silent["waypoints"], "/name") == json{"A", "C"});
  CHECK(!silent["waypoints"][0].contains("hint"));
  CHECK(!served.get(at("route", "AB", "skip_waypoints=true")).contains("waypoints"));
  CHECK(!served.get(at("route", "AB", "overview=false"))["routes"][0].contains("geometry"));
  CHECK(served.get(at("route", "BA", "exclude=toll"))["routes"][0]["distance"] == 420);
  CHECK(column(served.get(at("route", "CA", "alternatives=true"))["routes"], "/distance") == json{250, 290});
  CHECK(served.get("/route/v1/driving/0,2;1.001,2?radiuses=unlimited;")["routes"][0]["distance"] == 120);
}

TEST_CASE("a table has a row for each source, and null where there is no route") {
  Served served = block();
  const json reply = served.get(at("table", "ACDX", "sources=1;2&annotations=duration,distance"));
  CHECK(reply["distances"] == json::parse("[[250,0,140,null],[150,400,0,null]]"));
  CHECK(reply["durations"] == json::parse("[[180,0,180,null],[240,420,0,null]]"));
  const json fallen = served.get(at("table", "ABX", "sources=0&fallback_speed=10&scale_factor=2"));
  CHECK(fallen["durations"] == json::parse("[[0,120,222.5]]"));
  CHECK(fallen["fallback_speed_cells"] == json::parse("[[0,2]]"));
}

TEST_CASE("nearest lists roads by distance, without the excluded") {
  Served served = block();
  const json nearest = served.get(at("nearest", "m", "number=2"))["waypoints"];
  CHECK(nearest.size() == 2);
  CHECK(nearest[0]["nodes"] == json{1, 2});
  CHECK(nearest[0]["location"] == json{1.0005, 2});
  CHECK(served.get(at("nearest", "m", "exclude=toll"))["waypoints"][0]["nodes"] != json{1, 2});
}

TEST_CASE("a trip visits every point, between the ends that were asked for") {
  Served served = block();
  const auto order = [&](std::string_view options) {
    return column(served.get(at("trip", "ACDB", options))["waypoints"], "/waypoint_index");
  };
  CHECK(served.get(at("trip", "ACDB"))["trips"][0]["distance"] == 540);
  CHECK(order("source=first") == json{0, 2, 3, 1});
  CHECK(order("destination=last") == json{2, 0, 1, 3});
  CHECK(order("source=first&destination=last&roundtrip=false") == json{0, 1, 2, 3});
  CHECK(served.get(at("trip", "ACDB", "source=first&destination=last"))["trips"][0]["legs"].size() == 4);
}

TEST_CASE("each bad request has its code") {
  Served served = block({.most_table_cells = 4});
  const std::pair<std::string, std::string> cases[] = {
      {"/route/v1/driving", "InvalidUrl"},
      {"/route/v1/driving/1,2;%zz", "InvalidUrl"},
      {at("fly", "AB"), "InvalidService"},
      {"/route/v2/driving/1,2;1,2", "InvalidVersion"},
      {"/route/v1/driving/1,2;nan,2", "InvalidQuery"},
      {"/route/v1/driving/polyline(_seK)", "InvalidQuery"},
      {at("route", "AB", "colour=red"), "InvalidQuery"},
      {at("route", "AB", "steps=yes"), "InvalidQuery"},
      {at("route", "AB", "steps=true&steps=false"), "InvalidQuery"},
      {at("table", "AB", "steps=true"), "InvalidQuery"},
      {at("route", "A"), "InvalidOptions"},
      {at("route", "AB", "radiuses=5"), "InvalidOptions"},
      {at("table", "AB", "sources=2"), "InvalidOptions"},
      {at("nearest", "AB"), "InvalidOptions"},
      {"/route/v1/driving/1,2;1,91", "InvalidValue"},
      {at("route", "AB", "exclude=hills"), "InvalidValue"},
      {at("route", "ABC", "waypoints=0;1"), "InvalidValue"},
      {"/route/v1/driving/0,2;1,2", "NoSegment"},
      {at("route", "mB", "radiuses=5;"), "NoSegment"},
      {at("route", "AX"), "NoRoute"},
      {at("trip", "ABX"), "NoTrips"},
      {at("table", "ABC"), "TooBig"},
      {at("route", std::string(501, 'A')), "TooBig"},
      {at("trip", std::string(101, 'A')), "TooBig"},
      {at("nearest", "A", "number=101"), "TooBig"},
      {at("route", "AB", "alternatives=4"), "TooBig"},
      {at("match", "AB"), "NotImplemented"},
      {at("route", "AB", "bearings=90,10;"), "NotImplemented"},
      {at("route", "AB", "approaches=curb;"), "NotImplemented"},
      {at("route", "AB", "annotations=nodes"), "NotImplemented"},
      {at("route", "ABC", "continue_straight=true"), "NotImplemented"}};
  for (const auto& each : cases) CHECK_MESSAGE(served.refusal(each.first) == each.second, each.first);
}

TEST_CASE("a map without times or lengths says what stands in for them") {
  const json timed =
      Served("romania", {.speed = 100}).get("/route/v1/driving/21.31667,46.18333;26.10626,44.43225");
  CHECK(timed["routes"][0]["distance"] == 418'000);
  CHECK(timed["routes"][0]["duration"] == 15'048);
  CHECK(contains(timed["note"].get<std::string>(), "100 km/h"));

  Served bare(Scratch().write("bare.json", R"({"roads": [{"from": "A", "to": "B", "cost": 7}],
      "towns": [{"name": "A", "lat": 2, "lon": 1}, {"name": "B", "lat": 2, "lon": 1.001}]})"));
  const json route = bare.get(at("route", "AB"))["routes"][0];
  CHECK(route["duration"] == 7);
  CHECK(route["distance"] == 111.3);
  CHECK(bare.refusal(at("table", "AB", "annotations=distance")) == "DisabledDataset");
  CHECK(Served(Scratch().write("flat.csv", "from,to,cost\nA,B,1\n")).refusal(at("route", "AB")) ==
        "DisabledDataset");
}

SAMPLE_TEST_CASE("on real streets, tables, routes, steps and annotations agree, with an index and without") {
  const std::string path = shared_file("osm/monaco.osm.pbf");
  Served served(path);
  std::mt19937 random(2);
  std::uniform_real_distribution<double> offset(0, 0.015);
  for (int round = 0; round < 40; ++round) {
    if (round == 20) served.atlas.build_index();
    std::string points;
    for (int i = 0; i < 3; ++i)
      points +=
          fmt::format("{}{:.6f},{:.6f}", i == 0 ? "" : ";", 7.412 + offset(random), 43.728 + offset(random));
    INFO(points);
    const json table = served.get("/table/v1/driving/" + points)["durations"];
    if (table[0][1].is_null() || table[1][2].is_null()) continue;
    const json reply = served.get(
        "/route/v1/driving/" + points +
        "?steps=true&geometries=geojson&overview=full&annotations=duration&continue_straight=false");
    const json& route = reply["routes"][0];
    std::size_t segments = 0;
    for (int i = 0; i < 2; ++i) {
      const json& leg = route["legs"][i];
      const double duration = leg["duration"];
      CHECK(duration == table[i][i + 1]);
      CHECK(std::abs(sum(column(leg["steps"], "/duration")) - duration) <= 0.05 * (leg["steps"].size() + 1));
      CHECK(std::abs(sum(leg["annotation"]["duration"]) - duration) < 0.2);
      segments += leg["annotation"]["duration"].size();
      CHECK(route["geometry"]["coordinates"][segments] == reply["waypoints"][i + 1]["location"]);
    }
    CHECK(route["geometry"]["coordinates"].size() == segments + 1);
  }
}

}  // namespace
}  // namespace roadstar::test
