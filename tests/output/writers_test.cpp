#include <doctest/doctest.h>

#include <nlohmann/json.hpp>
#include <random>
#include <regex>

#include "base/text.hpp"
#include "output/syntax/escape.hpp"
#include "output/syntax/table.hpp"
#include "roadstar.hpp"
#include "support/scratch.hpp"

namespace roadstar::test {
namespace {

using output::Format;

TEST_CASE("any text comes back from JSON, and none is markup in XML") {
  const std::string_view pieces[] = {"a", "\"", "\\", "<", "&", "'", "\n", "\x01", "é", "東", " ", "]]>"};
  std::mt19937 random(1);
  for (int i = 0; i < 1000; ++i) {
    std::string text, json;
    while (random() % 6 != 0) text += pieces[random() % std::size(pieces)];
    output::append_json_string(json, text);
    CHECK(nlohmann::json::parse(json) == text);
    CHECK(output::xml_escaped(text).find_first_of("<>\"\x01") == std::string::npos);
  }
}

TEST_CASE("a number reads back as itself, with no exponent") {
  std::mt19937 random(2);
  for (int i = 0; i < 1000; ++i) {
    const double number =
        std::ldexp(std::uniform_real_distribution(-1.0, 1.0)(random), static_cast<int>(random() % 80) - 40);
    CHECK(parse_number(output::number_text(number)) == number);
    CHECK(!contains(output::number_text(number), "e"));
  }
}

TEST_CASE("a table aligns wide letters, and its CSV holds no formula") {
  output::Table table({{"name"}, {"n", output::Table::Align::right}, {"unused"}});
  table.add({"東京", "-1.5", ""});
  table.add({"=1,2", "7", ""});
  CHECK(table.text({}) == "name     n\n東京  -1.5\n=1,2     7\n");
  CHECK(table.csv() == "name,n,unused\n東京,-1.5,\n\"'=1,2\",7,\n");
}

constexpr std::string_view kBend =
    R"({"towns": [{"name": "A&B", "lat": 50, "lon": 8}, {"name": "C", "lat": 50.1, "lon": 8},
  {"name": "D", "lat": 50.1, "lon": 8.2}], "roads": [{"from": "A&B", "to": "C", "cost": 12}, {"from": "C", "to": "D", "cost": 15}]})";

std::vector<std::vector<std::string>> matches(const std::string& text, const char* pattern) {
  std::vector<std::vector<std::string>> all;
  const std::regex wanted(pattern);
  for (std::sregex_iterator match(text.begin(), text.end(), wanted); match != std::sregex_iterator(); ++match)
    all.emplace_back(match->begin() + 1, match->end());
  return all;
}

TEST_CASE("GPX, GeoJSON and the picture show the route's own points and names") {
  const Atlas atlas = Atlas::open({.maps = {Scratch().write("bend.json", kBend)}});
  const Route route = Router(atlas).route("A&B", "D");
  const std::string gpx = output::write_route(route, Format::gpx);
  CHECK(matches(gpx, R"x(<trkpt lat="(.*?)" lon="(.*?)")x") ==
        std::vector<std::vector<std::string>>{{"50", "8"}, {"50.1", "8"}, {"50.1", "8.2"}});
  CHECK(contains(gpx, "<name>A&#38;B</name>"));

  const auto feature = nlohmann::json::parse(output::write_route(route, Format::geojson))["features"][0];
  CHECK(feature["geometry"]["coordinates"] == nlohmann::json::parse("[[8,50],[8,50.1],[8.2,50.1]]"));
  CHECK(feature["properties"]["cost"] == 27);

  // North is up and east is right.
  std::map<std::string, std::pair<double, double>> labels;
  for (const auto& label : matches(output::write_route(route, Format::svg),
                                   R"x(<text[^>]* x="(.*?)" y="(.*?)"[^>]*>(.*?)</text>)x"))
    labels[label[2]] = {std::stod(label[0]), std::stod(label[1])};
  CHECK(labels.at("C").second < labels.at("A&#38;B").second - 100);
  CHECK(labels.at("C").first < labels.at("D").first - 100);
}

}  // namespace

}  // namespace roadstar::test
