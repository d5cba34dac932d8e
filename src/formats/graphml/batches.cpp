#include "formats/graphml/batches.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace roadstar::formats {
namespace {

constexpr std::size_t kUsualBatch = 1 << 16;
constexpr std::size_t kLargestBatch = 16 << 20;

// The text before the last node or edge that begins in it.
std::string_view whole_elements(std::string_view text) {
  for (auto at = text.rfind('<'); at != std::string_view::npos && at > 0; at = text.rfind('<', at - 1)) {
    if (text.substr(at).starts_with("<edge") || text.substr(at).starts_with("<node"))
      return text.substr(0, at);
  }
  return {};
}

}  // namespace

pugi::xml_parse_result GraphBatches::parse(std::string_view text, bool last) {
  text_ = text;
  copy_.assign(opening_).append(text).append(last ? "" : "</graph></graphml>");
  return document_.load_buffer_inplace(copy_.data(), copy_.size(),
                                       pugi::parse_default | pugi::parse_embed_pcdata, pugi::encoding_utf8);
}

pugi::xml_node GraphBatches::next() {
  if (ended_) return {};
  if (!text_.empty()) {
    where(static_cast<std::ptrdiff_t>(copy_.size()));
    input_.skip(text_.size());
    opening_ = "<graphml><graph>";
    counted_ = 0;
  }
  // A cut inside a comment or a nested graph does not parse, and a later one will.
  for (std::size_t size = kUsualBatch;; size *= 2) {
    const std::string_view window = input_.peek(size).substr(0, size);
    ended_ = window.size() < size;
    const std::string_view text = ended_ ? window : whole_elements(window);
    const pugi::xml_parse_result result = parse(text, ended_);
    if (result && !text.empty()) break;
    if (!ended_ && size < kLargestBatch) continue;
    if (!ended_ && result.offset >= std::ssize(text)) {
      fail("{}: an XML element is larger than {} MB, which is the limit; is this GraphML?", where(0).text(),
           kLargestBatch >> 20);
    }
    fail("{}: broken XML: {}; correct the file there", where(result.offset).text(), result.description());
  }
  if (const std::size_t good = utf8_size(text_); good < text_.size()) {
    fail_encoding(where(static_cast<std::ptrdiff_t>(opening_.size() + good)));
  }
  const pugi::xml_node root = document_.document_element();
  if (std::string_view(root.name()) != "graphml") {
    fail("{}: this XML is {}, not GraphML; convert it to GraphML, GeoJSON or CSV", where(root).text(),
         quote(root.name()));
  }
  return root;
}

Where GraphBatches::where(std::ptrdiff_t offset) {
  const auto at = static_cast<std::size_t>(
      std::clamp(offset - std::ssize(opening_), std::ptrdiff_t{0}, std::ssize(text_)));
  const std::string_view before = text_.substr(0, at);
  for (auto end = before.find('\n', counted_); end != std::string_view::npos;
       end = before.find('\n', end + 1))
    ++line_;
  counted_ = std::max(counted_, at);
  return {input_.name(), line_};
}

}  // namespace roadstar::formats
