#include "formats/text/rows.hpp"

#include <utf8proc.h>

#include "base/error.hpp"

namespace roadstar::formats {
namespace {

constexpr std::size_t kLongestRow = 16 << 20;

// Zero bytes are the mark of UTF-16, or of a file that is not text at all.
bool is_utf8_text(std::string_view text) {
  bool plain = true;
  for (const char c : text) plain &= static_cast<signed char>(c) > 0;
  while (!plain && !text.empty()) {
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
    if (size <= 0 || code == 0) return false;
    text.remove_prefix(static_cast<std::size_t>(size));
  }
  return true;
}

}  // namespace

Rows::Rows(Input& input, const Layout& layout) : input_(input), splitter_(layout.delimiter, layout.quotes) {
  for (std::size_t i = 0; i < layout.titles; ++i) next();
}

bool Rows::next() {
  while (split_row()) {
    if (!splitter_.blank()) return true;
  }
  return false;
}

bool Rows::split_row() {
  line_ = next_line_;
  std::size_t size = splitter_.split(input_.ahead(), false);
  while (size == 0) {
    const std::size_t held = input_.ahead().size();
    if (held > kLongestRow) {
      fail("{}: the row is longer than {} MB, which is the limit; is this a map?", where().text(),
           kLongestRow >> 20);
    }
    // A long row doubles the window, so that it is split only a few times.
    const bool last = input_.peek(held < 4096 ? held + 1 : 2 * held).size() == held;
    if (input_.ahead().empty()) return false;
    size = splitter_.split(input_.ahead(), last);
  }
  if (!is_utf8_text(input_.ahead().substr(0, size))) fail_encoding(where());
  input_.skip(size);
  next_line_ += splitter_.line_count();
  return true;
}

}  // namespace roadstar::formats
