#include "osm/countries.hpp"

#include <charconv>
#include <map>

#include "base/choice.hpp"
#include "base/embed.hpp"

ROADSTAR_EMBED(country_borders, "borders.txt")
ROADSTAR_EMBED(country_speed_limits, "speed-limits.csv")

namespace roadstar::osm {
namespace {

// In degrees. The outlines are no finer than the first.
constexpr double kLeastClearance = 0.002;
constexpr double kMostClearance = 0.5;

constexpr Choice<std::size_t> kColumns[] = {{"urban", 1},        {"rural", 2},      {"trunk", 3},
                                            {"motorroad", 3},    {"expressway", 3}, {"motorway", 4},
                                            {"living_street", 5}};

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

geo::Point take_point(std::string_view& text) {
  const auto take_degrees = [&] {
    const std::string_view word = take_word(text);
    int number = 0;
    std::from_chars(word.begin(), word.end(), number);
    return number / 1e4;
  };
  return {take_degrees(), take_degrees()};
}

}  // namespace

std::string_view default_limit(std::string_view code, std::string_view zone) {
  static const auto kRows = [] {
    std::map<std::string_view, std::vector<std::string_view>> rows;
    for (const std::string_view line : split(trim(country_speed_limits()), '\n'))
      rows[line.substr(0, line.find(','))] = split(line, ',');
    return rows;
  }();
  const auto column = find_choice(kColumns, zone);
  for (const std::string_view area : {code, code == "UK" ? "GB" : code.substr(0, code.find('-'))}) {
    const auto row = kRows.find(area);
    if (column && row != kRows.end() && !row->second[*column].empty()) return row->second[*column];
  }
  return {};
}

CountryFinder::CountryFinder() {
  for (std::string_view line : split(trim(country_borders()), '\n')) {
    outlines_.push_back(
        {{take_word(line), take_word(line) == "left"}, {take_point(line), take_point(line)}, line});
  }
}

Country CountryFinder::at(geo::Point point) {
  const geo::Point moved{point.x - last_point_.x, point.y - last_point_.y};
  if (!point.known() || moved.x * moved.x + moved.y * moved.y < squared_clearance_) return last_;
  const geo::Box around{{point.x - kMostClearance, point.y - kMostClearance},
                        {point.x + kMostClearance, point.y + kMostClearance}};
  last_ = {};
  last_point_ = point;
  squared_clearance_ = kMostClearance * kMostClearance;
  for (auto& [country, box, numbers, ring] : outlines_) {
    if (!box.overlaps(around)) continue;
    while (!numbers.empty()) ring.push_back(take_point(numbers));
    for (std::size_t i = 1; i < ring.size(); ++i) {
      const geo::Point step{ring[i].x - ring[i - 1].x, ring[i].y - ring[i - 1].y};
      squared_clearance_ =
          std::min(squared_clearance_, geo::foot_of(point, ring[i - 1], step).squared_distance);
    }
    if (box.overlaps({point, point}) && geo::encloses(ring, point)) {
      last_ = country;
      break;
    }
  }
  squared_clearance_ = std::max(squared_clearance_, kLeastClearance * kLeastClearance);
  return last_;
}

}  // namespace roadstar::osm
