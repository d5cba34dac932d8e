#include "osm/way_kinds.hpp"

#include "base/words.hpp"
#include "osm/tag_values.hpp"

namespace roadstar::osm {
namespace {

bool charges_toll(const Tags& tags, std::span<const std::string> modes) {
  if (std::ranges::any_of(tags, [](const Tags::Tag& tag) { return tag.key.starts_with("toll:"); })) {
    for (const std::string& mode : modes) {
      if (const std::string_view toll = tags["toll:" + mode]; !toll.empty()) return is_yes(toll);
    }
  }
  return is_yes(tags["toll"]);
}

}  // namespace

WayKind WayKind::of(const Tags& tags, const Profile& profile) {
  const std::string_view route = tags["route"];
  if (!route.empty() && (is_one_of(route, "ferry shuttle_train") || profile.ferry_speeds.contains(route)))
    return {route, true};
  if (const std::string_view highway = tags["highway"]; !highway.empty()) return {highway};
  if (tags["service"] == "car_shuttle") return {"shuttle_train", true};
  if (tags["man_made"] == "pier") return {"footway"};
  return {tags["railway"] == "platform" || tags["public_transport"] == "platform" ? "platform" : ""};
}

bool is_passable(std::string_view kind, bool with_motor) {
  return !is_one_of(kind,
                    "construction proposed planned abandoned disused razed no rest_area services bus_stop") &&
         !(with_motor && is_one_of(kind, "steps elevator corridor platform ladder via_ferrata"));
}

RoadClass road_class_of(const Tags& tags, const WayKind& kind, const Profile& profile) {
  RoadClass road = RoadClass::of(tags["highway"], tags["junction"]);
  const auto is_set = [&](std::string_view key) { return !tags[key].empty() && !is_no(tags[key]); };
  if (charges_toll(tags, profile.modes)) road.flags |= Road::kToll;
  if (kind.ferry) road.flags |= Road::kFerry;
  if (kind.ferry && kind.name == "shuttle_train") road.flags |= Road::kTrain;
  if (is_set("tunnel") && tags["tunnel"] != "building_passage") road.flags |= Road::kTunnel;
  if (is_set("bridge") || is_set("motorroad")) road.flags |= Road::kNoFrontage;
  if (tags["driving_side"] == "left") road.flags |= Road::kLeftHand;
  return road;
}

bool is_crossing(const Tags& tags) {
  // A level crossing is on the way that crosses, and any barrier but a kerb stands in the way.
  return (tags["highway"] == "crossing" || !tags["crossing"].empty()) &&
         (tags["highway"] == "crossing" || tags["railway"].empty()) &&
         (tags["barrier"].empty() || tags["barrier"] == "kerb");
}

bool is_amenity(const Tags& tags) {
  if (!tags["barrier"].empty() || !tags["entrance"].empty() || tags["amenity"] == "parking_entrance")
    return false;
  return !tags["amenity"].empty() || !tags["shop"].empty() || !tags["tourism"].empty() ||
         !tags["leisure"].empty() || !tags["public_transport"].empty() ||
         is_one_of(tags["railway"], "stop station halt tram_stop") || tags["highway"] == "bus_stop";
}

}  // namespace roadstar::osm
