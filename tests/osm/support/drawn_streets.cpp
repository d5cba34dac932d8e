#include "osm/support/drawn_streets.hpp"

#include <map>

#include "base/text.hpp"

namespace roadstar::test {
namespace {

// 25 m at the equator.
constexpr double kColumnDegrees = 25 / 111'319.49;
constexpr double kRowDegrees = 25 / 110'574.28;

std::string tags_xml(std::span<const std::string_view> tags) {
  std::string xml;
  for (const std::string_view tag : tags) {
    const std::size_t equals = tag.find('=');
    xml += fmt::format(R"(<tag k="{}" v="{}"/>)", trim(tag.substr(0, equals)), trim(tag.substr(equals + 1)));
  }
  return xml;
}

std::string nodes_xml(std::string_view picture, std::map<char, std::string> tags) {
  std::string xml;
  int row = 0;
  for (const std::string_view line : split(picture, '\n')) {
    for (std::size_t column = 0; column < line.size(); ++column) {
      if (std::isalpha(line[column]) == 0) continue;
      xml +=
          fmt::format("<node id='{}' lat='{:.7f}' lon='{:.7f}'>{}</node>\n", int{line[column]},
                      -row * kRowDegrees, static_cast<double>(column) * kColumnDegrees, tags[line[column]]);
    }
    ++row;
  }
  return xml;
}

std::string members_xml(std::span<const std::string_view> members,
                        const std::map<std::string_view, int>& ways) {
  std::string xml;
  for (std::size_t i = 0; i < members.size(); ++i) {
    const bool is_node = members[i].size() == 1;
    const auto way = ways.find(members[i]);
    xml += fmt::format("<member type='{}' ref='{}' role='{}'/>", is_node ? "node" : "way",
                       is_node             ? int{members[i][0]}
                       : way == ways.end() ? 9999
                                           : way->second,
                       i == 0                    ? "from"
                       : i + 1 == members.size() ? "to"
                                                 : "via");
  }
  return xml;
}

}  // namespace

std::string osm_xml(std::string_view picture, const std::vector<std::string>& elements) {
  std::map<char, std::string> node_tags;
  std::map<std::string_view, int> ways;
  std::string xml;
  int id = 0;
  for (const std::string& element : elements) {
    const auto parts = split(element, '|');
    const std::string_view head = trim(parts.front());
    std::string tags = tags_xml(std::span(parts).subspan(1));
    if (head.size() == 1) {
      node_tags[head[0]] = tags;
    } else if (contains(head, " ")) {
      if (!contains(element, "type=")) tags += "<tag k='type' v='restriction'/>";
      xml +=
          fmt::format("<relation id='{}'>{}{}</relation>\n", ++id, members_xml(split(head, ' '), ways), tags);
    } else {
      if (!contains(element, "highway=") && !contains(element, "route="))
        tags += "<tag k='highway' v='residential'/>";
      xml += fmt::format("<way id='{}'>", ways[head] = ++id);
      for (const char letter : head) xml += fmt::format("<nd ref='{}'/>", int{letter});
      xml += tags + "</way>\n";
    }
  }
  return "<osm version='0.6'>\n" + nodes_xml(picture, node_tags) + xml + "</osm>\n";
}

Atlas open_streets(const std::string& path, const std::string& profile) {
  return Atlas::open({.maps = {path}, .profile = profile, .threads = 1});
}

DrawnStreets::DrawnStreets(std::string_view picture, const std::vector<std::string>& elements,
                           const std::string& profile)
    : atlas_(open_streets(Scratch().write("drawn.osm", osm_xml(picture, elements)), profile)) {}

Route DrawnStreets::route(std::string_view ends, std::string_view cost) const {
  return Router(atlas_).route(place_of(ends[0]), place_of(ends[1]), {.travel = {.cost = std::string(cost)}});
}

std::string DrawnStreets::way(std::string_view ends) const { return letters_of(route(ends)); }

double DrawnStreets::metres(std::string_view ends) const {
  const Route found = route(ends);
  return found.found() ? found.metric->value(found.cost) : HUGE_VAL;
}

double DrawnStreets::seconds(std::string_view ends) const {
  const Route found = route(ends, "time");
  return found.found() ? found.metric->value(found.cost) : HUGE_VAL;
}

std::string place_of(char letter) { return fmt::format("id:{}", int{letter}); }

std::string letters_of(const Route& route) {
  if (!route.found()) return "none";
  std::string letters;
  for (const Waypoint& waypoint : waypoints(route))
    letters += static_cast<char>(std::stoi(std::string(waypoint.id)));
  return letters;
}

}  // namespace roadstar::test
