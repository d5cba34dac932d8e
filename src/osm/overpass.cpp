#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "osm/elements.hpp"

namespace roadstar::osm {
namespace {

using nlohmann::json;
using Event = json::parse_event_t;

std::string_view text_of(const json& value) { return value.get_ref<const std::string&>(); }

const json& member_or_null(const json& object, const char* key) {
  static const json kNull;
  const auto found = object.find(key);
  return found == object.end() ? kNull : *found;
}

void pass_node(OsmId id, const json& position, const Tags& tags, const Handlers& handlers) {
  if (!position.contains("lat")) return;
  const geo::Point point{position.at("lon").get<double>(), position.at("lat").get<double>()};
  if (point.fits_earth()) handlers.node(id, Coordinate::of(point), tags);
}

void pass_way(OsmId id, const json& way, const Tags& tags, const Handlers& handlers) {
  const auto nodes = way.value("nodes", std::vector<OsmId>());
  handlers.way(id, nodes, tags);
  const json& geometry = member_or_null(way, "geometry");
  if (geometry.size() != nodes.size()) return;
  for (std::size_t i = 0; i < nodes.size(); ++i) pass_node(nodes[i], geometry.at(i), {}, handlers);
}

void pass_relation(const json& relation, const Tags& tags, const Handlers& handlers) {
  std::vector<Member> members;
  for (const json& member : member_or_null(relation, "members")) {
    if (const auto type = type_named(text_of(member.at("type")))) {
      members.push_back({*type, member.at("ref").get<OsmId>(), text_of(member.at("role"))});
    }
  }
  handlers.relation(members, tags);
}

void pass_element(const json& element, const Handlers& handlers) {
  const auto type = type_named(text_of(element.at("type")));
  if (!type || !(type == ElementType::node ? handlers.nodes_wanted : handlers.ways_wanted)) return;
  Tags tags;
  for (const auto& tag : member_or_null(element, "tags").items()) tags.add(tag.key(), text_of(tag.value()));
  const auto id = element.at("id").get<OsmId>();
  if (type == ElementType::node) pass_node(id, element, tags, handlers);
  if (type == ElementType::way) pass_way(id, element, tags, handlers);
  if (type == ElementType::relation) pass_relation(element, tags, handlers);
}

}  // namespace

bool is_overpass_answer(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  std::string head(1 << 16, '\0');
  head.resize(std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head)).gcount());

  bool found = false;
  json section, key;
  const auto watch = [&](int depth, Event event, const json& parsed) {
    if (event == Event::key) (depth == 1 ? section : key) = parsed;
    const bool is_type = event == Event::value && depth == 3 && key == "type" && parsed.is_string() &&
                         type_named(text_of(parsed));
    found = found || section == "osm3s" || (section == "elements" && is_type);
    return true;
  };
  // The head ends in mid-document, so only what the parser saw on its way counts.
  std::ignore = json::parse(head, watch, false);
  return found;
}

void read_overpass_answer(const std::string& path, const Handlers& handlers) {
  constexpr std::size_t kElementsPerReport = 10'000;
  std::ifstream file(path, std::ios::binary);
  const auto size = static_cast<double>(std::filesystem::file_size(path));
  bool in_elements = false;
  std::size_t count = 0;
  // Each element is dropped once it is handed on, so the document never builds up.
  const auto take = [&](int depth, Event event, const json& parsed) {
    if (depth == 1 && event == Event::key) in_elements = parsed == "elements";
    if (!in_elements || depth != 2 || event != Event::object_end) return true;
    pass_element(parsed, handlers);
    if (++count % kElementsPerReport == 0) handlers.progress(static_cast<double>(file.tellg()) / size);
    return false;
  };
  try {
    check_remark(path, json::parse(file, take).value("remark", ""));
  } catch (const json::exception& error) {
    fail("{}: element {}: {}; save the whole of the Overpass answer, unchanged", printable(path), count + 1,
         printable(error.what()));
  }
}

}  // namespace roadstar::osm
