#include "planner/requests/rows.hpp"

#include "base/error.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar {
namespace {

std::string plain_name(std::string_view name) {
  std::string plain = fold(name);
  std::erase(plain, ' ');
  return plain;
}

}  // namespace

Header::Header(std::span<const std::string_view> cells) {
  for (const std::string_view cell : cells) {
    std::string words = fold(cell);
    std::ranges::replace_if(
        words, [](char c) { return c == '(' || c == ')' || c == '[' || c == ']' || c == '/'; }, ' ');
    const std::string_view name = trim(words);
    const std::size_t last = name.rfind(' ') + 1;
    const auto unit = last > 0 ? unit_named(name.substr(last)) : std::nullopt;
    std::string_view before = trim(name.substr(0, last));
    if (before.ends_with(" in")) before.remove_suffix(3);
    columns_.push_back(
        {plain_name(cell), unit ? plain_name(before) : "", unit, formats::meaning_of(cell).meaning});
  }
}

std::optional<std::size_t> Header::find(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    const std::string plain = plain_name(name);
    const auto fits = [&](const Column& column) {
      return !plain.empty() && (column.name == plain || column.name_before_unit == plain);
    };
    if (std::ranges::count_if(columns_, fits) > 1) fail("two columns are called {}; keep one", quote(name));
    if (const auto found = std::ranges::find_if(columns_, fits); found != columns_.end())
      return found - columns_.begin();
  }
  return std::nullopt;
}

std::optional<std::size_t> Header::find(formats::Meaning meaning) const {
  const auto found = std::ranges::find(columns_, meaning, &Column::meaning);
  return found == columns_.end() ? std::nullopt : std::optional<std::size_t>(found - columns_.begin());
}

void Header::check_width(std::span<const std::string_view> cells) const {
  if (std::ranges::all_of(cells.subspan(std::min(size(), cells.size())), &std::string_view::empty)) return;
  fail("the row has {} cells and the header {}; put quotes around a name or a number that holds a comma",
       cells.size(), size());
}

std::optional<PlaceColumns> PlaceColumns::in(const Header& header,
                                             std::initializer_list<std::string_view> names) {
  using enum formats::Meaning;
  for (const std::string_view name : names) {
    if (const auto column = header.find({name})) return PlaceColumns{*column};
    const auto axis = [&](formats::Meaning meaning, std::initializer_list<std::string> words) {
      for (const std::string& word : words) {
        if (const auto column = header.find({std::string(name) + word, word + std::string(name)}))
          return column;
      }
      return name.empty() ? header.find(meaning) : std::nullopt;
    };
    const auto latitude = axis(lat, {"lat", "latitude"});
    const auto longitude = axis(lon, {"lon", "lng", "long", "longitude"});
    if (latitude && longitude) return PlaceColumns{*latitude, longitude};
    const auto east = axis(x, {"x"});
    const auto north = axis(y, {"y"});
    if (east && north) return PlaceColumns{*east, north, true};
  }
  return std::nullopt;
}

std::string PlaceColumns::text(std::span<const std::string_view> cells) const {
  if (!second) return std::string(cell_of(cells, first));
  std::string halves[] = {std::string(cell_of(cells, first)), std::string(cell_of(cells, *second))};
  for (std::string& half : halves) std::ranges::replace(half, ',', '.');
  return (is_xy ? "xy:" : "") + halves[0] + ',' + halves[1];
}

void PlaceColumns::check(std::span<const std::string_view> cells) const {
  if (!second) return;
  for (const std::size_t column : {first, *second}) {
    const auto number = formats::written_number(cell_of(cells, column));
    if (!number || !std::isfinite(number->value))
      fail("the coordinate {} is not a number; correct it", quote(cell_of(cells, column)));
  }
}

double Amounts::in_unit_of(const Metric& metric, std::string_view text, std::optional<Unit> unit,
                           std::string_view what) {
  const std::size_t end = text.find_last_of("0123456789") + 1;
  if (const auto own = unit_named(text.substr(end))) {
    unit = own;
    text = text.substr(0, end);
  }
  const double value = (*this)(text, what);
  if (!unit) return value;
  const auto wanted = unit_named(metric.unit);
  if (!wanted || wanted->quantity != unit->quantity) {
    fail("the {} is in {}, and the cost {} is {}; pick a " OPTION(
             "cost") " that it fits, or give it without a unit",
         what, unit->symbol, quote(metric.name),
         metric.unit.empty() ? "in no stated unit" : "in " + printable(metric.unit));
  }
  return value * unit->size / wanted->size;
}

double Amounts::operator()(std::string_view text, std::string_view what) {
  const auto number = formats::written_number(text);
  if (!number || !(number->value >= 0 && number->value <= kHighestCost)) {
    fail("the {} {} is not a number from 0 to {:g}; correct it", what, quote(text), kHighestCost);
  }
  if (number->doubtful) doubtful_ = text;
  has_comma_ = has_comma_ || number->decimal_mark == ',';
  if (has_comma_ && !doubtful_.empty()) {
    fail("the mark in {} may stand for decimals or for thousands; write numbers as 1234.5", quote(doubtful_));
  }
  return number->value;
}

NodeId town_node(const Atlas& atlas, std::string_view text) {
  const Location location = locate(atlas, text);
  if (!location.at_node()) fail("{} lies in mid-road; name a town or a node", quote(text));
  return location.node;
}

}  // namespace roadstar
