#include "formats/text/rows.hpp"

#include "base/error.hpp"

namespace roadstar::formats {
namespace {

constexpr std::size_t kLongestRow = 16 << 20;

}  // namespace

Rows::Rows(Input& input, const Layout& layout)
    : input_(input), splitter_(layout.delimiter, layout.quotes), aligned_(layout.aligned) {
  for (std::size_t i = 0; i < layout.titles; ++i) next();
}

bool Rows::next() {
  while (split_row()) {
    if (aligned_) splitter_.drop_empty_cells();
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
  if (utf8_size(input_.ahead().substr(0, size)) < size) fail_encoding(where());
  input_.skip(size);
  next_line_ += splitter_.line_count();
  return true;
}

}  // namespace roadstar::formats
