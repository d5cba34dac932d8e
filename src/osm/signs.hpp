#pragma once

#include <bitset>
#include <boost/container/small_vector.hpp>

#include "base/string_index.hpp"
#include "map/roads/road.hpp"
#include "osm/profile.hpp"

namespace roadstar::osm {

// A tag that addresses the traveller, such as `maxspeed:hgv:forward:conditional`.
struct Sign {
  enum class Subject : std::uint8_t { access, reserved, oneway, speed, size };

  Subject subject;
  std::uint32_t rank = 0;  // of signs on one matter, the higher overrides the lower
  std::uint32_t matter = 0;
  std::uint16_t directions = Road::kTwoWay;
  bool names_mode = false;  // as `motorcar` does, and `access` does not
  bool conditional = false;
  double size = 0;  // the vehicle's, in the measure that the sign limits
  Tags::Tag tag;

  [[nodiscard]] bool faces(bool backward) const { return (directions & Road::direction(backward)) != 0; }
};
using Subject = Sign::Subject;

// By matter, and in each from the most general to the most specific.
using Signs = boost::container::small_vector<Sign, 8>;

// Those on one subject; `reserved` goes with `access`.
std::span<const Sign> about(std::span<const Sign> signs, Sign::Subject subject);

// Knows every key that addresses a profile's traveller.
class SignReader {
 public:
  explicit SignReader(const Profile& profile);

  [[nodiscard]] Signs read(const Tags& tags) const;

 private:
  void add(const std::string& key, Sign sign);
  void add_each_way(const std::string& stem, const std::string& ending, Sign sign);
  void add_for_modes(const std::string& key, Sign sign, const Profile& profile);
  // Most tags are told from signs by their first two letters.
  static std::size_t start_of(std::string_view key) {
    return key.size() < 2 ? 0 : (key[0] & 31) * 32 + (key[1] & 31);
  }

  Interner keys_;
  std::vector<Sign> signs_;  // per key
  std::bitset<1024> starts_;
};

}  // namespace roadstar::osm
