#pragma once

#include "formats/text/input.hpp"
#include "formats/text/json_value.hpp"

namespace roadstar::formats {

// Takes a JSON document piece by piece, so that a large one is never in memory whole.
class JsonHandler {
 public:
  // Called for an array or object that is not inside a piece. True has its contents come one by one,
  // followed by `leave`; false has it come whole.
  virtual bool enter(std::string_view key, JsonKind kind) = 0;
  virtual void take(Json value) = 0;
  virtual void leave() = 0;

 protected:
  ~JsonHandler() = default;
};

// Reads one document, or several that follow each other.
void stream_json(Input& input, JsonHandler& handler);

// The value, written as JSON again.
std::string json_text(Json value);

}  // namespace roadstar::formats
