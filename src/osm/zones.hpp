#pragma once

#include "osm/turns.hpp"

namespace roadstar::osm {

// Keeps destination-only and private roads for the ends of routes.
//
// Such zones nest: an open car park may lie behind a private lane off a destination-only street. So each
// trail has two depths, the fewest borders between it and the main network on the way out and on the way
// in. A route first leaves, never going deeper; once it does, it is arriving, and never comes back up.
class Zones {
 public:
  enum class Phase : std::uint8_t { leaving, arriving, barred };

  Zones(const Streets& streets, const TurnBans& bans, const Turns& turns, unsigned threads);

  // The phase after a turn from one trail to the next.
  [[nodiscard]] Phase after(Phase phase, std::uint32_t from, std::uint32_t to, Border border) const;

 private:
  // Both are empty on a map without zones.
  std::vector<std::uint32_t> depths_out_;
  std::vector<std::uint32_t> depths_in_;
};

}  // namespace roadstar::osm
