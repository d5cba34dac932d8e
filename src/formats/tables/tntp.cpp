#include "base/text.hpp"
#include "formats/tables/tables.hpp"
#include "formats/text/rows.hpp"

namespace roadstar::formats {
namespace {

// The format fixes the order of the columns; their headings vary.
constexpr std::string_view kColumns[] = {"init_node", "term_node", "capacity", "length", "free_flow_time",
                                         "b",         "power",     "speed",    "toll",   "link_type"};
constexpr std::size_t kTollColumn = 8;

// Some networks put columns of their own, such as a count of lanes, in place of the last ones.
bool lacks_toll(std::span<const std::string_view> heading) {
  const auto names = [&](std::string_view word) {
    return std::ranges::any_of(heading,
                               [&](std::string_view cell) { return lowercase(cell).starts_with(word); });
  };
  return names("power") && !names("toll");
}

// The number after a tag such as "<FIRST THRU NODE>".
std::optional<double> tagged(std::span<const std::string_view> cells, std::string_view tag) {
  std::string line;
  for (const std::string_view cell : cells) line += lowercase(cell);
  return line.starts_with(tag) ? parse_number(line.substr(tag.size())) : std::nullopt;
}

}  // namespace

void read_tntp(Input& input, NetworkBuilder& builder) {
  Record link = builder.record(RecordKind::road);
  for (const std::string_view name : kColumns) {
    const bool shapes_congestion = name == "b" || name == "power";
    link.add_field(name, shapes_congestion ? FieldMeaning{Meaning::ignored} : meaning_of(name));
  }
  Facts& facts = builder.facts();
  facts.directed = true;
  std::size_t width = std::size(kColumns);
  double promised = 0;
  double links = 0;
  for (Rows rows(input, {Splitter::kSpaces, false}); rows.next();) {
    const auto cells = rows.cells();
    if (cells[0].starts_with('<')) {
      facts.first_through_node = tagged(cells, "<firstthrunode>").value_or(facts.first_through_node);
      promised = tagged(cells, "<numberoflinks>").value_or(promised);
    } else if (cells[0].starts_with('~')) {
      if (links == 0 && lacks_toll(cells)) width = kTollColumn;
    } else {
      link.start(rows.where());
      for (std::size_t i = 0; i < std::min(cells.size(), width); ++i)
        link.set(i, cells[i].substr(0, cells[i].find(';')));
      builder.add(link);
      ++links;
    }
  }
  if (links < promised) {
    fail("{}: <NUMBER OF LINKS> is {}, but the file has {}; if it is not cut short, correct that number",
         printable(input.name()), promised, links);
  }
}

}  // namespace roadstar::formats
