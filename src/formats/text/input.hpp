#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/sources.hpp"
#include "roadstar/messages.hpp"

namespace roadstar::formats {

// A place in a file, for messages.
struct Where {
  std::string_view file;
  std::size_t line = 0;    // from 1; 0 if the format has no lines
  std::size_t record = 0;  // from 1; 0 if the line says it all

  [[nodiscard]] std::string text() const;
};

// What the user says of the files' encodings: "NAME" for every file that is not UTF-8, or "FILE=NAME".
using Encodings = std::vector<std::string>;

struct Encoding {
  std::string name;  // empty for UTF-8
  bool named_for_file = false;

  static Encoding of(const std::string& path, const Encodings& encodings);
};

// A window that moves over a file's text: unzipped, in UTF-8, and without a byte-order mark.
class Input {
 public:
  Input(std::string name, Source source, const Encoding& encoding = {});
  // The bytes must outlive the result.
  static Input of_bytes(std::string_view name, std::string_view bytes, const Encoding& encoding = {});

  [[nodiscard]] const std::string& name() const { return name_; }
  // Whether the text was converted from the user's encoding.
  [[nodiscard]] bool recoded() const { return recoded_; }

  // The text that is read and not yet skipped. It stays valid until the window is extended.
  [[nodiscard]] std::string_view ahead() const { return {buffer_.data() + begin_, end_ - begin_}; }
  void skip(std::size_t bytes) { begin_ += bytes; }
  // Adds text to the window; false at the end of the file.
  bool extend();
  // The window, made at least this long unless the file ends first.
  std::string_view peek(std::size_t bytes);

 private:
  bool is_utf8();
  // Puts a decoder between the source and the window, which must still be at the start.
  template <class Decode>
  void decode(const Decode& decoder);

  std::string name_;
  Source source_;
  bool ended_ = false;
  bool recoded_ = false;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

// The size of the text's start that is UTF-8. A zero byte ends it: that marks UTF-16, or no text at all.
std::size_t utf8_size(std::string_view text);
[[noreturn]] void fail_encoding(const Where& where);

}  // namespace roadstar::formats
