#pragma once

#include <array>
#include <optional>

#include "map/road.hpp"
#include "osm/profile.hpp"

namespace roadstar::osm {

// How the traveller may use a way. Each pair is along the way, then against it.
struct WayUse {
  std::array<Access, 2> access;
  std::array<float, 2> speed;  // in metres per second
  std::array<float, 2> speed_near_junctions;
  float duration = 0;       // a ferry's stated time for the whole way
  std::uint16_t flags = 0;  // a Road's
  std::uint16_t importance = 0;
};

struct NodeUse {
  Access access = Access::open;
  bool barrier = false;
  bool turning_place = false;
  float delay = 0;

  bool operator==(const NodeUse&) const = default;
};

struct RestrictionKind {
  bool only;  // bans every other way on, and not this one
  bool u_turn;
};

// What a profile makes of tags.
class Rules {
 public:
  explicit Rules(const Profile& profile);

  // Nothing for a way that is closed in both directions.
  [[nodiscard]] std::optional<WayUse> way(const Tags& tags) const;
  [[nodiscard]] NodeUse node(const Tags& tags) const;
  // Nothing unless the relation is a turn restriction that binds the traveller.
  [[nodiscard]] std::optional<RestrictionKind> restriction(const Tags& tags) const;

 private:
  struct AccessKey {
    std::string plain;
    std::array<std::string, 2> directed;
  };
  struct Sign {
    Access access;
    bool names_mode;  // it comes from a key such as `motorcar`, and not from `access`
  };

  struct Pace {
    double free;
    double near_junctions = free;
  };

  [[nodiscard]] std::optional<Access> access_named(std::string_view values) const;
  [[nodiscard]] std::optional<Sign> sign(const Tags& tags, bool backward) const;
  [[nodiscard]] bool too_small(const Tags& tags) const;
  [[nodiscard]] std::uint16_t directions(const Tags& tags) const;
  [[nodiscard]] std::optional<Pace> ferry_pace(const Tags& tags, std::optional<Sign> sign) const;
  [[nodiscard]] std::optional<Pace> road_pace(const Tags& tags, std::optional<Sign> sign,
                                              bool backward) const;

  const Profile& profile_;
  std::vector<AccessKey> access_keys_;  // the most specific first
};

}  // namespace roadstar::osm
