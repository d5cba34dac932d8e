#pragma once

#include <cstdint>
#include <string>

#include "geo/point.hpp"
#include "map/graph/graph.hpp"
#include "roadstar/ids.hpp"

namespace roadstar {

struct Road {
  enum Flag : std::uint16_t {
    kForward = 1,   // may be travelled from `from` to `to`
    kBackward = 2,  // and the other way
    kTwoWay = kForward | kBackward,
    kToll = 4,
    kFerry = 8,
    kMotorway = 16,
    kRoundabout = 32,
    kRamp = 64,
    kLeftHand = 128,  // traffic keeps to the left
    kTunnel = 256,
    kNoFrontage = 512,   // no door opens onto it, as on a bridge
    kTrain = 1024,       // a ferry that runs on rails
    kSignposted = 2048,  // the map's Signposts have something for it
  };

  NodeId from;
  NodeId to;
  std::uint16_t flags = kTwoWay;
  // For drawing and directions: 0 is unknown or a path, 1 a service road, and so on up to 7 a motorway.
  std::uint16_t importance = 0;

  [[nodiscard]] bool has(Flag flag) const { return (flags & flag) != 0; }
  [[nodiscard]] bool open(bool backward) const { return has(direction(backward)); }
  [[nodiscard]] bool one_way() const { return open(false) != open(true); }
  static Flag direction(bool backward) { return backward ? kBackward : kForward; }
};

enum class PlaceKind : std::uint8_t { town, street };

// What a map's lines stand for. Results give both the time and the length on all but the first.
enum class MapKind : std::uint8_t {
  roads,     // whatever the user's file says
  streets,   // every street that a traveller may use, so that results have directions
  overview,  // each sums up a way between two towns, and is not where that way runs
};

struct MapInfo {
  std::string name;
  std::string note;     // one line that every result prints
  std::string credit;   // whom results must credit
  std::string crs;      // the projection that the file's own x and y were in, before they became degrees
  std::string profile;  // who travels, on a street map
  geo::Surface surface = geo::Surface::earth;
  MapKind kind = MapKind::roads;

  template <class Archive>
  void fields(Archive& archive) {
    archive("name", name);
    archive("note", note);
    archive("credit", credit);
    archive("crs", crs);
    archive("profile", profile);
    archive("surface", surface);
    bool streets = kind == MapKind::streets;
    bool overview = kind == MapKind::overview;
    archive("streets", streets);
    archive.optional("overview", overview);
    kind = streets ? MapKind::streets : overview ? MapKind::overview : MapKind::roads;
  }
};

}  // namespace roadstar
