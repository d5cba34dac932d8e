#pragma once

#include "formats/text/input.hpp"

namespace roadstar::formats {

// An element's attributes, which last only while it is being opened.
struct XmlAttributes {
  const char** pairs;

  std::string_view operator[](std::string_view name) const {
    for (const char** pair = pairs; *pair != nullptr; pair += 2) {
      if (name == pair[0]) return pair[1];
    }
    return {};
  }
};

class XmlHandler {
 public:
  virtual void open(std::string_view tag, XmlAttributes attributes, const Where& where) = 0;
  // `text` is what stands between the element's last tag inside, or its start, and its end.
  virtual void close(std::string_view text) = 0;

 protected:
  ~XmlHandler() = default;
};

// Reads a document of any size, in the encoding that the user gave or else that it declares.
void stream_xml(Input& input, XmlHandler& handler);

}  // namespace roadstar::formats
