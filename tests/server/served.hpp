#pragma once

#include <nlohmann/json.hpp>

#include "server/service.hpp"
#include "support/scratch.hpp"

namespace roadstar::test {

using nlohmann::json;

// A map behind a service, with no sockets between.
struct Served {
  explicit Served(const std::string& map, server::Settings settings = {})
      : atlas(Atlas::open({.maps = {map}})), service(atlas, std::move(settings)) {}

  json get(const std::string& target, unsigned status = 200) {
    const server::Response response = service.respond({.target = target});
    INFO(target, " gave ", response.body.substr(0, 300));
    REQUIRE(response.status == status);
    return json::parse(response.body);
  }

  std::string refusal(const std::string& target) { return get(target, 400).at("code"); }

  Atlas atlas;
  server::Service service;
};

// Four corners of a block and an island. Main Street is quick and takes a toll; Back Lane is one-way.
//   D <--- C
//   |      |
//   A ---- B      X -- Y
inline Served block(server::Settings settings = {}) {
  return Served(Scratch().write("block.json", R"({"unit": "m",
    "towns": [{"id": "1", "name": "A", "lat": 2, "lon": 1}, {"id": "2", "name": "B", "lat": 2, "lon": 1.001},
              {"id": "3", "name": "C", "lat": 2.001, "lon": 1.001}, {"id": "4", "name": "D", "lat": 2.001, "lon": 1},
              {"id": "5", "name": "X", "lat": 2, "lon": 1.01}, {"id": "6", "name": "Y", "lat": 2, "lon": 1.011}],
    "roads": [{"from": "1", "to": "2", "cost": 120, "minutes": 1, "name": "Main Street", "toll": true},
              {"from": "2", "to": "3", "cost": 130, "minutes": 2, "name": "East Road"},
              {"from": "3", "to": "4", "cost": 140, "minutes": 3, "name": "Back Lane", "oneway": true},
              {"from": "4", "to": "1", "cost": 150, "minutes": 4, "name": "West Road"},
              {"from": "5", "to": "6", "cost": 160, "minutes": 5}]})"),
                std::move(settings));
}

}  // namespace roadstar::test
