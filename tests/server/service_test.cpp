#include <random>

#include "server/access.hpp"
#include "server/served.hpp"

namespace roadstar::test {
namespace {

using server::Response;

std::string header(const Response& response, std::string_view name) {
  for (const auto& [key, value] : response.headers) {
    if (key == name) return value;
  }
  return "";
}

TEST_CASE("the own API answers by the index once it is ready, reads no file, and names no flag") {
  Served served("romania");
  const std::string route = "/api/route?from=Arad&to=Iasi";
  CHECK(served.get(route)["algorithm"] == "astar");
  served.atlas.build_index();
  CHECK(served.get(route)["algorithm"] == "hierarchy");
  for (const char* option : {"delays", "estimates"})
    CHECK(contains(served.get(route + '&' + option + "=README.md", 400)["message"].get<std::string>(),
                   "has no option"));
  CHECK(served.refusal(route + "&algorithm=sma&memory=1000000000") == "TooBig");
  CHECK(contains(served.get(route + "&algorithm=ucs&weight=2", 400)["message"].get<std::string>(),
                 "use algorithm=astar"));
  CHECK(contains(served.get("/api/route?from=Arad&to=0,0", 400)["message"].get<std::string>(),
                 "raise the server's snap radius setting"));
}

TEST_CASE("the own API takes names, algorithms, closures and traces") {
  Served served("romania");
  const std::string route = "/api/route?from=arad&to=Bucure%C8%99ti";
  CHECK(served.get(route)["cost"] == 418);
  CHECK(served.get(route)["lines"][0].size() == 5);
  CHECK(served.get(route + "&algorithm=greedy")["cost"] == 450);
  CHECK(served.get(route + "&avoid=Rimnicu+Vilcea")["cost"] == 450);
  CHECK(served.get(route + "&via=Craiova")["cost"] == 605);
  CHECK(served.get(route + "&trace=true")["trace"].size() == 5);
  CHECK(served.get(route + "&avoid=Pitesti&avoid=Fagaras")["found"] == false);
  CHECK(served.get(route + "&max_expansions=2")["found"] == false);
  CHECK(served.get(route)["cost"] == 418);
  CHECK(contains(served.get("/api/route?from=Arda&to=Iasi", 400)["message"].get<std::string>(), "Arad"));
  CHECK(served.refusal(route + "&speed=3") == "InvalidQuery");
  CHECK(served.get("/api/spread?from=Arad&to=Bucharest&algorithm=ucs")["moves"].size() == 4 * 12);
  CHECK(served.get("/api/reach?from=Arad&within=120")["nodes"].size() == 3);
}

TEST_CASE("the own API finds places and roads") {
  Served served = block();
  CHECK(served.get("/api/places?text=x")[0]["id"] == "5");
  CHECK(served.get("/api/places?box=0.9,2.0005,1.1,3").size() == 2);
  CHECK(served.get("/api/roads?near=1.0005,2.0011")[0]["name"] == "Back Lane");
  CHECK(served.get("/api/roads?called=%232")[0]["line"] == json::parse("[[1.001,2],[1.001,2.001]]"));
  CHECK(served.get("/api/map")["classes"] == json::array({"toll"}));
  CHECK(served.get("/health")["status"] == "ok");
  CHECK(served.get("/api/nothing", 404)["code"] == "InvalidUrl");
  CHECK(served.refusal("/api/tile?z=1&x=2&y=0") == "InvalidValue");
}

TEST_CASE("a search ends when its time is up, or its client has gone") {
  std::string endless = "/api/route?from=Lisbon&to=Beijing&algorithm=ida&heuristic=zero";
  for (int i = 0; i < 240; ++i) endless += "&via=Beijing&via=Lisbon";
  Served hurried("world", {.timeout_seconds = 1e-9});
  CHECK(hurried.refusal(endless) == "TooBig");
  CHECK(hurried.refusal("/table/v1/driving/2.35,48.85;13.4,52.5") == "TooBig");
  const Response response =
      Served("world").service.respond({.target = endless, .abandoned = [] { return true; }});
  CHECK(json::parse(response.body)["code"] == "Cancelled");
}

TEST_CASE("only the server's own pages, and those that are named, may read the map") {
  Served served("romania", {.origins = {"http://localhost:3000"}, .hosts = {"Maps.test"}});
  const auto ask = [&](std::string_view host, std::string_view origin, std::string_view method = "GET") {
    return served.service.respond({method, "/api/map", host, origin});
  };
  for (const auto* host : {"", "127.0.0.1:5000", "LOCALHOST", "[::1]:5000", "maps.test:80"})
    CHECK(ask(host, "").status == 200);
  for (const auto* host : {"other.test", "127.0.0.1.other.test:5000", "localhost.other.test"})
    CHECK(ask(host, std::string("http://") + host).status == 403);
  for (const auto* origin :
       {"http://other.test", "null", "http://localhost:3001", "http://localhost:30000"}) {
    CHECK(ask("localhost:5000", origin).status == 403);
    CHECK(header(ask("localhost:5000", origin), "Access-Control-Allow-Origin").empty());
  }
  CHECK(ask("localhost:5000", "http://localhost:5000").status == 200);
  CHECK(header(ask("localhost", ""), "Access-Control-Allow-Origin").empty());
  for (const auto* method : {"GET", "OPTIONS", "POST"})
    CHECK(header(ask("localhost", "http://localhost:3000", method), "Access-Control-Allow-Origin") ==
          "http://localhost:3000");
  CHECK(ask("localhost", "", "POST").status == 405);
  CHECK_THROWS(server::check_origins({.origins = {"http://localhost:3000/"}}));
}

TEST_CASE("a damaged request gets valid JSON and no internal error") {
  Served served = block();
  const std::string seeds[] = {
      "/route/v1/driving/1,2;1.0005,2;1.001,2.001?steps=true&annotations=speed&waypoints=0;2&radiuses=9;;1e3",
      "/table/v1/driving/1,2;1.01,2?sources=0;1&destinations=1&fallback_speed=1e-9&scale_factor=1e30",
      "/trip/v1/driving/polyline(_seK_ibEgE??gE)?roundtrip=false&source=first&geometries=geojson",
      "/nearest/v1/driving/1.0005,2?number=10&exclude=toll",
      "/api/route?from=A&to=2.001,1.0005&via=B&avoid=%233&algorithm=sma&cost=minutes",
      "/api/spread?from=A&to=X&weight=2",
      "/api/reach?from=A&within=100&within=3min&format=geojson&reverse=true",
      "/api/places?box=0,0,9,9&limit=10",
      "/api/roads?near=1,2&called=%231"};
  constexpr std::string_view kBytes = "0123456789;,.-e%&=?/()\"\\\xff";
  std::mt19937 random(3);
  for (int round = 0; round < 5000; ++round) {
    std::string target = seeds[round % std::size(seeds)];
    for (int edits = round % 4; edits > 0; --edits) {
      const std::size_t at = 2 + random() % (target.size() - 2);
      target.replace(at, random() % 3, random() % 2, kBytes[random() % kBytes.size()]);
    }
    const Response response = served.service.respond({.target = target});
    CHECK_MESSAGE((response.status < 500 && json::accept(response.body)), target);
  }
}

}  // namespace
}  // namespace roadstar::test
