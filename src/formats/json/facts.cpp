#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/json/read_json.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

void take_estimates(Json tables, std::string_view file, Facts& facts) {
  const auto require = [&](bool sound, Json value) {
    if (sound) return;
    fail(
        "{}: the estimate {} for {} is wrong; write \"estimates\": {{GOAL: {{TOWN: NUMBER}}}}, with numbers "
        "from 0 to {:g}",
        Where{file, value.line()}.text(), quote(value.text()), quote(value.key()), kHighestCost);
  };
  require(tables.is(JsonKind::object) || tables.is(JsonKind::null), tables);
  for (const Json table : tables) {
    require(table.is(JsonKind::object), table);
    for (const Json entry : table) {
      require(entry.is(JsonKind::number) && entry.number() >= 0 && entry.number() <= kHighestCost, entry);
      facts.estimates.push_back({std::string(table.key()), std::string(entry.key()), entry.number(),
                                 Where{file, entry.line()}.text()});
    }
  }
}

// A name or a list of them.
void take_area_names(std::string_view country, std::string_view region, Json names, Facts& facts) {
  const auto take = [&](Json name) {
    facts.area_names.push_back({std::string(country), std::string(region), std::string(name.text())});
  };
  if (names.is(JsonKind::string)) take(names);
  for (const Json name : names) take(name);
}

void take_scalar(Json member, Facts& facts) {
  const std::string_view key = member.key();
  if (key == "name") facts.info.name = member.text();
  if (key == "note") facts.info.note = member.text();
  if (key == "credit") facts.info.credit = member.text();
  if (key == "crs") facts.info.crs = member.text();
  if (key == "overview" && member.text() == "true") facts.info.kind = MapKind::overview;
  if (key == "directed") facts.directed = truth_of(member.text());
  if (is_one_of(key, "unit units distance_unit cost_unit")) facts.unit = member.text();
  // Only NetworkX writes this, and its graphs are undirected unless they say otherwise.
  if (key == "multigraph") {
    facts.direction_binds = true;
    facts.directed = facts.directed.value_or(false);
  }
}

}  // namespace

bool take_fact(Json member, std::string_view file, Facts& facts) {
  const std::string_view key = member.key();
  if (key == "type" && member.text() == "Topology")
    fail("{}: this is TopoJSON; end its name with .topojson", printable(file));
  if (key == "estimates") {
    take_estimates(member, file, facts);
  } else if (member.is_scalar()) {
    take_scalar(member, facts);
  } else if (key == "crs") {
    const Json properties = member.find("properties").value_or(member);
    const std::string_view code = properties.text_of("code");
    facts.info.crs = code.empty() ? std::string(properties.text_of("name")) : fmt::format("EPSG:{}", code);
  } else if (key == "units") {
    for (const Json unit : member) facts.units[std::string(unit.key())] = unit.text();
  } else if (key == "countries" && member.is(JsonKind::object)) {
    for (const Json country : member) take_area_names(country.key(), "", country, facts);
  } else if (key == "region_names" && member.is(JsonKind::object)) {
    for (const Json country : member) {
      for (const Json region : country) take_area_names(country.key(), region.key(), region, facts);
    }
  } else {
    return is_one_of(lowercase(key), "bbox meta metadata info properties heuristic heuristics");
  }
  return true;
}

}  // namespace roadstar::formats
