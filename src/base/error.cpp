#include "base/error.hpp"

#include "roadstar/messages.hpp"

namespace roadstar {
namespace {

// Replaces each mark by name(id, value).
template <class Name>
std::string replace_marks(std::string_view marked, const Name& name) {
  constexpr std::string_view kMarks = OPTION("");
  std::string text;
  while (true) {
    const std::size_t start = marked.find(kMarks.front());
    const std::size_t end = marked.find(kMarks.back(), start);
    if (end == std::string_view::npos) return text.append(marked);
    const std::string_view option = marked.substr(start + 1, end - start - 1);
    const std::string_view id = option.substr(0, option.find('='));
    text.append(marked.substr(0, start))
        .append(name(id, option.substr(std::min(id.size() + 1, option.size()))));
    marked.remove_prefix(end + 1);
  }
}

}  // namespace

std::string as_keyword(std::string_view id, std::string_view value) {
  return fmt::format("`{}`{}{}", id, value.empty() ? "" : " ", value);
}

std::string spell(std::string_view marked, Spelling spelling) { return replace_marks(marked, spelling); }

InputError::InputError(std::string marked)
    : std::runtime_error(spell(marked, as_keyword)), marked_(std::move(marked)) {}

std::string InputError::message(Spelling spelling) const { return spell(marked_, spelling); }

std::vector<std::string> InputError::options() const {
  std::vector<std::string> ids;
  replace_marks(marked_,
                [&](std::string_view id, std::string_view /*value*/) { return ids.emplace_back(id); });
  return ids;
}

void Messages::note(std::string_view marked) const { on_note(spell(marked, spelling)); }

}  // namespace roadstar
