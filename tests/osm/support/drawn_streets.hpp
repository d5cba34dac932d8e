#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "planner/queries/planner.hpp"
#include "roadstar/router.hpp"
#include "support/scratch.hpp"

namespace roadstar::test {

// The OSM XML of a drawing. Each letter of the picture is a node, 25 m from the next column or row; its id
// is its character code. Each element is one of these, with any tags after bars:
//   "abc | oneway=yes"                        a way, residential unless it says otherwise
//   "b | barrier=gate"                        the tags of a node
//   "ab b bc | restriction=no_left_turn"      a restriction: from, the via node or ways, and to
std::string osm_xml(std::string_view picture, const std::vector<std::string>& elements);

Atlas open_streets(const std::string& path, const std::string& profile = "car");

// A drawing that has been through the real import.
class DrawnStreets {
 public:
  DrawnStreets(std::string_view picture, const std::vector<std::string>& elements,
               const std::string& profile = "car");

  [[nodiscard]] const Atlas& atlas() const { return atlas_; }
  // `ends` is two letters.
  [[nodiscard]] Route route(std::string_view ends, std::string_view cost = "distance") const;
  // The letters along the shortest route; "none" if there is none.
  [[nodiscard]] std::string way(std::string_view ends) const;
  [[nodiscard]] double metres(std::string_view ends) const;
  [[nodiscard]] double seconds(std::string_view ends) const;

 private:
  Atlas atlas_;
};

std::string place_of(char letter);
std::string letters_of(const Route& route);

inline doctest::Approx about(double value) { return doctest::Approx(value).epsilon(0.001); }

}  // namespace roadstar::test
