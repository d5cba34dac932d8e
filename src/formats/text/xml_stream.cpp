#include "formats/text/xml_stream.hpp"

#include <expat.h>

#include <memory>

#include "base/error.hpp"

namespace roadstar::formats {
namespace {

constexpr std::size_t kLargestElement = 16 << 20;

struct XmlParser {
  Input& input;
  XmlHandler& handler;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> expat{
      XML_ParserCreate(input.recoded() ? "UTF-8" : nullptr), XML_ParserFree};
  std::string text;
  std::size_t bytes_since_tag = 0;
  std::exception_ptr error;

  [[nodiscard]] Where where() const { return {input.name(), XML_GetCurrentLineNumber(expat.get())}; }

  // An exception must not pass through expat.
  template <class Job>
  static void at_tag(void* data, const Job& job) {
    auto& self = *static_cast<XmlParser*>(data);
    try {
      if (!self.error) job(self);
    } catch (...) {
      self.error = std::current_exception();
      XML_StopParser(self.expat.get(), XML_FALSE);
    }
    self.text.clear();
    self.bytes_since_tag = 0;
  }
};

}  // namespace

void stream_xml(Input& input, XmlHandler& handler) {
  XmlParser parser{input, handler};
  XML_Parser expat = parser.expat.get();
  XML_SetUserData(expat, &parser);
  XML_SetElementHandler(
      expat,
      [](void* data, const char* tag, const char** attributes) {
        XmlParser::at_tag(data, [&](XmlParser& self) { self.handler.open(tag, {attributes}, self.where()); });
      },
      [](void* data, const char* /*tag*/) {
        XmlParser::at_tag(data, [](XmlParser& self) { self.handler.close(self.text); });
      });
  XML_SetCharacterDataHandler(expat, [](void* data, const char* text, int size) {
    static_cast<XmlParser*>(data)->text.append(text, size);
  });
  for (bool ended = false; !ended;) {
    const std::string_view bytes = input.peek(1);
    ended = bytes.empty();
    parser.bytes_since_tag += bytes.size();
    const bool sound =
        XML_Parse(expat, bytes.data(), static_cast<int>(bytes.size()), ended ? 1 : 0) == XML_STATUS_OK;
    if (parser.error) std::rethrow_exception(parser.error);
    const XML_Error code = XML_GetErrorCode(expat);
    if (code == XML_ERROR_UNKNOWN_ENCODING ||
        (code == XML_ERROR_INVALID_TOKEN && utf8_size(bytes) + 3 < bytes.size()))
      fail_encoding(parser.where());
    if (!sound)
      fail("{}: broken XML: {}; correct the file there", parser.where().text(), XML_ErrorString(code));
    if (parser.bytes_since_tag > kLargestElement) {
      fail("{}: an XML element is larger than {} MB, which is the limit; is this a map?",
           parser.where().text(), kLargestElement >> 20);
    }
    input.skip(bytes.size());
  }
}

}  // namespace roadstar::formats
