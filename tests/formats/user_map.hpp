#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/program.hpp"

namespace roadstar::test {

using Words = std::vector<std::string>;

// A user's files, and the real program run on them.
class UserMap {
 public:
  struct File {
    std::string name;
    std::string content;
  };

  UserMap(const std::string& name, const std::string& content) : UserMap({File{name, content}}) {}
  UserMap(std::initializer_list<File> files);
  static UserMap at(Words paths) { return {std::move(paths), 0}; }

  [[nodiscard]] Finished run(Words arguments) const;
  // The result as JSON.
  [[nodiscard]] Finished route(const std::string& from, const std::string& to, Words options = {}) const;
  // -1 if there is no route. The map and the places must not be refused.
  [[nodiscard]] double cost(const std::string& from, const std::string& to, Words options = {}) const;
  // Checks that the map is refused with a message that has all these parts.
  void check_refused(const Words& parts, Words options = {}) const;

  Scratch scratch;

 private:
  UserMap(Words paths, int /*tag*/) : paths_(std::move(paths)) {}

  Words paths_;
};

void check_has(const std::string& text, const Words& parts);

// A GeoJSON feature, and a collection of them.
std::string line(const std::string& coordinates, const std::string& properties = "null");
std::string point(const std::string& coordinates, const std::string& properties);
std::string collection(const Words& features, const std::string& members = "");

// Metres, to the millimetre.
doctest::Approx metres(double value);
// Along the equator, and along a meridian from it, for a thousandth of a degree.
inline constexpr double kEast = 111.3195;
inline constexpr double kNorth = 110.5743;

}  // namespace roadstar::test
