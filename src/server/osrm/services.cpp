#include "server/osrm/services.hpp"

#include <charconv>

namespace roadstar::server::osrm {
namespace {

// OSRM's ids are numbers; 0 stands for one that is not.
std::uint64_t number_of(const RoadMap& map, NodeId node) {
  const std::string_view id = map.id(node);
  std::uint64_t number = 0;
  return std::from_chars(id.data(), id.data() + id.size(), number).ptr == id.data() + id.size() ? number : 0;
}

std::string nearest(Job& job, const Query& query) {
  if (query.points().size() != 1) refuse("InvalidOptions", "nearest takes one coordinate");
  const std::size_t count = job.target.count("number").value_or(1);
  if (count == 0) refuse("InvalidOptions", "number must be at least 1");
  check_count(count, kMostNearest, "nearest roads");
  const auto locations = query.nearest(count);
  std::string out;
  output::JsonWriter json(out);
  query.begin_reply(json);
  query.write_waypoints(json, "waypoints", locations, [&](std::size_t i) {
    const Road& road = job.map().road(locations[i].on_roads.front().road);
    json.key("nodes")
        .begin_array()
        .value(number_of(job.map(), road.from))
        .value(number_of(job.map(), road.to));
    json.end_array();
  });
  json.end_object();
  return out;
}

constexpr Choice<std::string (*)(Job&, const Query&)> kServices[] = {
    {"route", route}, {"table", table}, {"nearest", nearest}, {"trip", trip}};

}  // namespace

std::string answer(Job& job) {
  const auto parts = split(job.target.path(), '/');
  if (parts.size() != 5 || !parts[0].empty() || parts[3].empty() || parts[4].empty()) {
    refuse("InvalidUrl", "{} is not like /route/v1/driving/lon,lat;lon,lat", quote(job.target.path()));
  }
  const std::string_view name = parts[1];
  const auto service = find_choice(kServices, name);
  if (!service) {
    refuse(name == "match" || name == "tile" ? "NotImplemented" : "InvalidService",
           "there is no service {}; choose from route, table, nearest, trip", quote(name));
  }
  if (parts[2] != "v1") refuse("InvalidVersion", "there is no version {}; use v1", quote(parts[2]));
  if (job.map().surface() != geo::Surface::earth || !job.map().positioned()) {
    refuse("DisabledDataset", "OSRM's API needs a longitude and a latitude for every node; use /api/route");
  }
  std::string_view coordinates = parts[4];
  if (coordinates.ends_with(".flatbuffers"))
    refuse("NotImplemented", "flatbuffers are not supported; use JSON");
  if (coordinates.ends_with(".json")) coordinates = coordinates.substr(0, coordinates.rfind('.'));
  return (*service)(job, Query(job, coordinates));
}

}  // namespace roadstar::server::osrm
