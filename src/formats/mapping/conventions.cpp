#include "base/choice.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/mapping/stages.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

using enum Meaning;

// One way of writing directions. Words are in lower case, without spaces or punctuation.
struct Convention {
  std::array<Meaning, 3> fields;
  std::string_view forward, backward, both, closed;
  std::string_view silent = {};   // these say nothing
  std::string_view telling = {};  // if given, one of these must be among the words
};

constexpr std::string_view kYes = "1 1.0 true yes t y";
constexpr std::string_view kNo = "0 0.0 false no f n";
constexpr std::string_view kCompass =
    "n s e w ne nw se sw nb sb eb wb ns ew north south east west northeast northwest southeast southwest "
    "northbound "
    "southbound eastbound westbound northsouth eastwest inbound outbound up down clockwise anticlockwise "
    "counterclockwise";
// These mean the same wherever they stand.
constexpr Convention kPlainWords{
    {oneway, direction, restrictions},
    "ft ab forward forwards oneway with positive indirection samedirection sensdirect",
    "-1 -1.0 tf ba backward backwards reverse reversed against negative inoppositedirection "
    "oppositedirection sensinverse",
    "both twoway tw bidirectional bothways bothdirections doublesens alternating reversible",
    "closed nv sansobjet",
    "unknown"};

// HERE and Geofabrik: travel "from" a line's start, or "to" it.
constexpr Convention kFromAndTo{{direction}, "f", "t", "b", "n", "", "f t b"};

// A field follows the first that has all its words.
constexpr Convention kConventions[] = {
    {{directed}, kYes, "", kNo, ""},
    {{two_way}, kNo, "", kYes, ""},
    {{type}, "directed", "", "undirected", ""},
    {{closed}, "", "", "", kYes, kNo},
    {{is_road}, "", "", "", kNo, kYes},
    {{restrictions}, "", "", "", ""},
    // Esri
    {{oneway, direction}, "", "", "b", "n", "", "ft tf"},
    kFromAndTo,
    // The same letters, where a B shows that they are not false and true
    {{oneway}, "f", "t", "b", "n", "", "b"},
    // New York's LION: "with", "against", "two-way" and "pedestrian"
    {{direction}, "w", "a", "t", "p", "", "a"},
    // OpenStreetMap, truth values, and osm2pgrouting's numbers
    {{oneway}, kYes, "", "0 0.0 false no f n 2 3", ""},
    // TransCAD and AequilibraE
    {{direction}, "1 1.0", "", "0 0.0 2", "", kCompass},
};

// Who each word of GMNS's `allowed_uses`, AequilibraE's `modes` or Overture's `mode` lets in.
constexpr std::pair<std::string_view, std::string_view> kUses[] = {
    {"car", "auto car cars sov drive motor_vehicle c"},
    {"bike", "bike bicycle cycle b"},
    {"foot", "walk foot ped pedestrian w"},
    {"", "bus transit rail railway truck hgv hov hov2 hov3 hov3+ taxi emergency motorcycle none t"}};

std::string plain_word(std::string_view text) {
  std::string word = lowercase(text);
  if (!parse_number(word))
    std::erase_if(word, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
  return word;
}

// The outer optional is empty if the convention lacks the word.
std::optional<std::optional<std::uint16_t>> look_up(const std::string& word, const Convention& convention) {
  const std::pair<std::string_view, std::optional<std::uint16_t>> lists[] = {
      {convention.forward, Road::kForward},
      {convention.backward, Road::kBackward},
      {convention.both, Road::kTwoWay},
      {convention.closed, 0},
      {convention.silent, std::nullopt}};
  for (const auto& [words, directions] : lists) {
    if (is_one_of(word, words)) return directions;
  }
  return std::nullopt;
}

// The directions of the words up to the first that the convention lacks.
DirectionPlan::Field follow(const WordColumn& column, const Convention& convention) {
  const bool takes_plain = std::ranges::count(kPlainWords.fields, column.meaning.meaning) > 0;
  DirectionPlan::Field field{&column};
  for (std::size_t i = 0; i < column.words.size(); ++i) {
    const std::string word = plain_word(column.words[i]);
    auto directions = look_up(word, convention);
    if (!directions && takes_plain) directions = look_up(word, kPlainWords);
    if (!directions && !is_missing(column.words[i]) && column.meaning.meaning != type) break;
    field.by_word.push_back(directions.value_or(std::nullopt));
  }
  return field;
}

bool has_word(const WordColumn& column, const auto& fits) {
  return std::ranges::any_of(std::views::iota(std::size_t{1}, column.words.size()),
                             [&](std::size_t i) { return fits(column.words[i]); });
}

[[noreturn]] void fail_at_word(const WordColumn& column, std::size_t word, const Draft& draft,
                               std::string_view remedy) {
  constexpr Choice<Meaning> kOptions[] = {
      {"directed", directed}, {"oneway", oneway},     {"twoway", two_way}, {"direction", direction},
      {"closed", closed},     {"allowed_uses", uses}, {"roadflg", is_road}};
  fail(
      "{}: the field {} has the value {}, which is not understood; write {}, or leave the field out "
      "with " OPTION("columns={}="),
      draft.origins.of(column.first_roads[word]), quote(column.name), quote(column.words[word]), remedy,
      name_in(kOptions, column.meaning.meaning));
}

std::optional<DirectionPlan::Field> interpret_uses(const WordColumn& column, const Draft& draft) {
  DirectionPlan::Field field{&column};
  for (std::size_t i = 0; i < column.words.size(); ++i) {
    const auto open = admits(column.words[i], draft.options.traveller, draft.facts.use_groups);
    if (!open) fail_at_word(column, i, draft, "uses such as auto, bike and walk");
    field.by_word.push_back(*open ? std::nullopt : std::optional<std::uint16_t>(0));
  }
  // A network of paths alone is not meant for cars.
  const bool nobody = std::ranges::all_of(std::views::iota(std::size_t{0}, draft.network.roads.size()),
                                          [&](std::size_t road) { return field.of(road).has_value(); });
  return nobody && draft.options.traveller.empty() ? std::nullopt : std::optional(field);
}

// Capital F and T alone are "from" and "to" to Geofabrik, and false and true to a table's writer.
bool has_bare_letters(const WordColumn& column) {
  return column.meaning.meaning == oneway &&
         !has_word(column, [](std::string_view word) { return word != "F" && word != "T"; });
}

}  // namespace

std::optional<bool> admits(std::string_view list, std::string_view traveller,
                           const std::map<std::string, std::string>& groups) {
  std::string text = lowercase(list);
  if (is_missing(text)) return true;
  // AequilibraE has a letter for each mode.
  const bool letters = text.size() > 1 && text.find_first_not_of("cbwt") == std::string::npos;
  for (std::size_t at = 1; letters && at < text.size(); at += 2) text.insert(at, 1, ',');
  std::ranges::replace_if(text, [](char c) { return c == ';' || c == '|' || c == ' '; }, ',');
  std::optional<bool> open = false;
  for (const std::string_view word : split(text, ',')) {
    const auto* use =
        std::ranges::find_if(kUses, [&](const auto& row) { return is_one_of(word, row.second); });
    std::optional<bool> by_word;
    if (const auto group = groups.find(std::string(word)); group != groups.end()) {
      auto others = groups;
      others.erase(group->first);
      by_word = admits(group->second, traveller, others);
    } else if (word.empty() || word == "all" || use != std::end(kUses)) {
      by_word =
          word == "all" || (use != std::end(kUses) && use->first == (traveller.empty() ? "car" : traveller));
    }
    if (by_word == true) return true;
    if (!by_word) open.reset();
  }
  return open;
}

std::optional<DirectionPlan::Field> interpret(const WordColumn& column, const Draft& draft) {
  const Meaning meaning = column.meaning.meaning;
  if (meaning == uses) return interpret_uses(column, draft);
  if (has_bare_letters(column) && draft.signs.geofabrik) return follow(column, kFromAndTo);
  if (has_bare_letters(column) && draft.facts.is_layer && column.meaning.rank > 0) {
    fail(
        "{0}: in the field {1}, F and T may be false and true, or forward and backward; say which, "
        "with " OPTION("columns=oneway={2}") " or " OPTION("columns=direction={2}"),
        draft.origins.file(), quote(column.name), printable(column.name));
  }
  // Beside `oneway`, OpenStreetMap's `direction` is that of a sign, a slope or a trail.
  if (column.name == "direction" && column.meaning.rank > 0 && draft.signs.openstreetmap &&
      draft.signs.oneway)
    return std::nullopt;
  const auto is_bearing = [](std::string_view word) {
    return std::abs(parse_number(word).value_or(0)) >= 10;
  };
  if (meaning == direction && has_word(column, is_bearing)) return std::nullopt;
  std::size_t understood = 0;
  for (const Convention& convention : kConventions) {
    const auto tells = [&](std::string_view word) { return is_one_of(plain_word(word), convention.telling); };
    if (std::ranges::count(convention.fields, meaning) == 0 ||
        !(convention.telling.empty() || has_word(column, tells)))
      continue;
    const DirectionPlan::Field field = follow(column, convention);
    understood = std::max(understood, field.by_word.size());
    if (understood < column.words.size()) continue;
    return std::ranges::none_of(field.by_word, [](auto directions) { return directions.has_value(); })
               ? std::nullopt
               : std::optional(field);
  }
  fail_at_word(column, understood, draft,
               meaning == oneway || meaning == direction ? "forward, backward or both" : "true or false");
}

}  // namespace roadstar::formats
