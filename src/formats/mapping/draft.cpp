#include "formats/mapping/draft.hpp"

#include <algorithm>

namespace roadstar::formats {

Where Origins::continued(const Run& run, std::size_t road) const {
  const std::size_t steps = road - run.first_road;
  if (run.record > 0) return {files_[run.file], run.line, run.record + steps};
  return {files_[run.file], run.line == 0 ? 0 : run.line + steps};
}

void Origins::add(std::size_t road, const Where& where) {
  if (files_.empty() || files_.back() != where.file) {
    files_.emplace_back(where.file);
  } else if (const Where next = continued(runs_.back(), road);
             next.line == where.line && next.record == where.record) {
    return;
  }
  const auto narrow = [](std::size_t number) { return static_cast<std::uint32_t>(number); };
  runs_.push_back({narrow(road), narrow(files_.size() - 1), narrow(where.line), narrow(where.record)});
}

std::string Origins::of(std::size_t road) const {
  return continued(*std::prev(std::ranges::upper_bound(runs_, road, {}, &Run::first_road)), road).text();
}

}  // namespace roadstar::formats
