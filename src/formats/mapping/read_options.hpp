#pragma once

#include <optional>
#include <string>

#include "formats/text/input.hpp"

namespace roadstar::formats {

// What the user says about their own files. Each is found from the file when it is left empty.
struct ReadOptions {
  std::string cost;
  std::optional<bool> directed;
  std::string columns;  // "from=A,to=B"
  std::string layer;
  std::string crs;
  Encodings encodings;
  std::string places;     // a file of named points
  std::string traveller;  // car, bike or foot, where roads list who may use them
  double join = 0;        // the widest gap to close, in metres
};

}  // namespace roadstar::formats
