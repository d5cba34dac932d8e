#include "planner/query_files/rows.hpp"

#include "formats/text/numbers.hpp"
#include "planner/locate.hpp"

namespace roadstar {
namespace {

std::string plain_name(std::string_view name) {
  std::string plain = fold(name);
  std::erase(plain, ' ');
  return plain;
}

}  // namespace

Header::Header(std::span<const std::string_view> cells) {
  for (const std::string_view name : cells) names_.push_back(plain_name(name));
}

std::optional<std::size_t> Header::find(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    const auto found = std::ranges::find(names_, plain_name(name));
    if (!name.empty() && found != names_.end()) return found - names_.begin();
  }
  return std::nullopt;
}

std::optional<PlaceColumns> PlaceColumns::in(const Header& header,
                                             std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (const auto column = header.find({name})) return PlaceColumns{*column};
    const auto axis = [&](std::initializer_list<std::string> words) -> std::optional<std::size_t> {
      for (const std::string& word : words) {
        if (const auto column = header.find({std::string(name) + word, word + std::string(name)}))
          return column;
      }
      return std::nullopt;
    };
    const auto latitude = axis({"lat", "latitude"});
    const auto longitude = axis({"lon", "lng", "long", "longitude"});
    if (latitude && longitude) return PlaceColumns{*latitude, longitude};
  }
  return std::nullopt;
}

std::string PlaceColumns::text(std::span<const std::string_view> cells) const {
  if (!longitude) return std::string(cell_of(cells, first));
  std::string halves[] = {std::string(cell_of(cells, first)), std::string(cell_of(cells, *longitude))};
  for (std::string& half : halves) std::ranges::replace(half, ',', '.');
  return halves[0] + ',' + halves[1];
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
