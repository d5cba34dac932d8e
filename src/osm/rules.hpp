#pragma once

#include <array>
#include <optional>

#include "osm/conditional.hpp"
#include "osm/signs.hpp"

namespace roadstar::osm {

// How the traveller may use a way. Each pair is along the way, then against it.
struct WayUse {
  std::array<Access, 2> access;
  std::array<float, 2> speed;  // in metres per second
  std::array<float, 2> speed_near_junctions;
  float duration = 0;       // a ferry's stated time for the whole way
  std::uint16_t flags = 0;  // a Road's
  std::uint16_t importance = 0;
  bool states_limit = false;  // or else the country's holds, as does its side of the road
  bool states_side = false;
  bool timed = false;  // it has conditional signs
};

struct NodeUse {
  Access access = Access::open;
  bool barrier = false;
  bool turning_place = false;
  bool crossing = false;  // the access is that of the path which crosses the road here
  bool timed = false;
  float delay = 0;

  bool operator==(const NodeUse&) const = default;
};

// What a profile makes of tags, for a trip at noon on a weekday around the date.
class Rules {
 public:
  Rules(const Profile& profile, std::chrono::sys_days date);

  // Nothing for a way that is closed in both directions.
  [[nodiscard]] std::optional<WayUse> way(const Tags& tags) const;
  [[nodiscard]] NodeUse node(const Tags& tags) const;
  // The conditional tags that concern the traveller, each as "key=value".
  [[nodiscard]] std::vector<std::string> timed_rules(const Tags& tags, bool backward) const;

  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] std::chrono::sys_days date() const { return date_; }

 private:
  struct Verdict {
    Access access = Access::open;
    const Sign* by = nullptr;

    [[nodiscard]] bool names_mode() const { return by != nullptr && by->names_mode; }
  };
  struct Pace {
    double free;
    double near_junctions = free;
  };

  template <class Visit>
  void for_each_clause(const Sign& sign, Visit visit) const;
  template <class Meaning>
  Verdict decide(std::span<const Sign> signs, bool backward, Access unsigned_access, Meaning meaning) const;

  [[nodiscard]] Access access_named(std::string_view values) const;
  template <class Opens>
  Verdict access(std::span<const Sign> signs, bool backward, Access usual, Opens opens) const;
  [[nodiscard]] Verdict road_access(std::span<const Sign> signs, std::string_view kind, bool backward) const;
  [[nodiscard]] Verdict ferry_access(const Tags& tags, std::span<const Sign> signs, std::string_view kind,
                                     bool backward) const;
  [[nodiscard]] Access by_size(std::span<const Sign> signs, bool backward) const;
  [[nodiscard]] bool goes_with_traffic(const Tags& tags, std::span<const Sign> signs, const Verdict& posted,
                                       bool backward) const;
  [[nodiscard]] std::optional<double> limit(const Tags& tags, std::span<const Sign> signs,
                                            bool backward) const;
  [[nodiscard]] Pace road_pace(std::string_view kind, const Verdict& posted,
                               std::optional<double> limit) const;
  [[nodiscard]] double speed_cap(const Tags& tags, const Verdict& posted) const;

  const Profile& profile_;
  std::chrono::sys_days date_;
  SignReader reader_;
};

}  // namespace roadstar::osm
