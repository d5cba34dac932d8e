#pragma once

#include <pugixml.hpp>
#include <string>

#include "formats/text/input.hpp"

namespace roadstar::formats {

// Cuts a GraphML file, between its nodes and edges, into small documents of their own. This keeps
// pugixml's speed without holding the whole file's tree.
class GraphBatches {
 public:
  explicit GraphBatches(Input& input) : input_(input) {}

  // The next document's <graphml>, which lasts until the one after it; empty at the end.
  pugi::xml_node next();
  // Elements must come in the order of the file.
  Where where(pugi::xml_node element) { return where(element.offset_debug()); }

 private:
  Where where(std::ptrdiff_t offset);
  pugi::xml_parse_result parse(std::string_view text, bool last);

  Input& input_;
  std::string copy_;  // which pugixml changes as it parses
  pugi::xml_document document_;
  std::string_view opening_;  // the tags that earlier batches left open
  std::string_view text_;
  std::size_t counted_ = 0;  // the part of the text whose lines are in `line_`
  std::size_t line_ = 1;
  bool ended_ = false;
};

}  // namespace roadstar::formats
