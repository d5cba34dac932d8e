#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/mapping/builder.hpp"
#include "formats/mapping/stages.hpp"
#include "formats/mapping/wkt.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

double population_of(const Record& record) {
  const auto number = written_number(record[Meaning::population]);
  if (!number || !(number->value > 0 && number->value < 1e12)) return 0;
  return number->doubtful ? std::round(number->value * 1000) : number->value;
}

// From a list, or from a text with separators.
std::vector<std::string> names_in(const Record& record, Meaning meaning) {
  std::vector<std::string> names;
  for (const auto& [field, item] : record.items) {
    if (field == meaning) names.emplace_back(item);
  }
  const std::string_view listed = names.empty() ? record[meaning] : "";
  const std::size_t separator = listed.find_first_of(";|");
  for (const std::string_view name : split(listed, separator < listed.size() ? listed[separator] : ',')) {
    if (!trim(name).empty()) names.emplace_back(trim(name));
  }
  return names;
}

Place place_of(const Record& record, std::string_view name) {
  return {.name = std::string(name),
          .aliases = names_in(record, Meaning::aliases),
          .region = std::string(record[Meaning::region]),
          .country = std::string(record[Meaning::country]),
          .population = population_of(record),
          .preferred_for = names_in(record, Meaning::preferred_for)};
}

}  // namespace

void NetworkBuilder::add_node(Record& record) {
  using enum Meaning;
  if (const Drawn drawn = read_geometry(record); drawn == Drawn::line) record.geometry.clear();
  if (nodes_added_++ == 0) node_fields_ = record.field_names();
  geo::Point point = record.geometry.empty() ? position_of(record, lat, draft_) : record.geometry[0];
  const bool drawn = !record.geometry.empty();
  draft_.coordinates.geometry |= drawn;

  const std::string_view town_name = record.first_of({name, town});
  // A GIS program numbers the points that it draws, and those numbers are no concern of the roads.
  const std::string_view own_id = drawn && !town_name.empty() ? record.first_of({id, node_id})
                                                              : record.first_of({id, node_id, source_id});
  const std::string_view key = own_id.empty() ? town_name : own_id;
  if (key.empty() && drawn) return;
  if (key.empty()) {
    fail("{}: the node has no id or name; the fields are {}. Give it one, or name the field, as in " OPTION(
             "columns=id=FIELD"),
         record.where.text(), record.field_names());
  }

  NodeId node = NodeId::none;
  const bool off_roads = (drawn && own_id.empty()) || truth_of(record[off_road]).value_or(false);
  if (off_roads && !point.known()) {
    fail("{}: the place {} has no position; give it one", record.where.text(), quote(key));
  }
  if (!off_roads) node = NodeId{draft_.ids.add(key).first};
  if (!off_roads && !list_node(record, node, point)) {
    if (!point.known() || point == draft_.point(node)) return;
    node = NodeId::none;
  }
  if (node != NodeId::none && point.known()) draft_.set_point(node, std::exchange(point, {}));
  if (node != NodeId::none && !truth_of(record[through]).value_or(true)) draft_.dead_ends.push_back(node);
  if (town_name.empty()) return;
  Place& place = draft_.network.places.emplace_back(place_of(record, town_name));
  place.node = node;
  place.point = point;
  if (record[street] == "true") place.kind = PlaceKind::street;
}

// False if the same table has listed the node before. Another table may add to what is known of it.
bool NetworkBuilder::list_node(const Record& record, NodeId node, geo::Point point) {
  if (record.table() != node_table_) {
    node_table_ = record.table();
    listed_in_table_.clear();
  }
  listed_.resize(draft_.ids.size());
  listed_in_table_.resize(draft_.ids.size());
  if (!listed_[index(node)]) draft_.listed.push_back(node);
  listed_[index(node)] = true;
  if (!listed_in_table_[index(node)]) return listed_in_table_[index(node)] = true;

  const bool mere_copy = !draft_.facts.lists_towns &&
                         (point.known() ? point == draft_.point(node) : record.filled().size() == 1);
  if (!mere_copy && draft_.repeated_town.empty()) {
    draft_.repeated_town = fmt::format("{}: duplicate id: a second town is called {}; give each its own id",
                                       record.where.text(), quote(draft_.ids[index(node)]));
  }
  return false;
}

}  // namespace roadstar::formats
