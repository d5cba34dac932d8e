#include "base/text.hpp"
#include "formats/mapping/builder.hpp"
#include "formats/mapping/coordinates.hpp"
#include "formats/mapping/directions.hpp"
#include "formats/mapping/wkt.hpp"
#include "formats/text/numbers.hpp"
#include "map/road_class.hpp"

namespace roadstar::formats {
namespace {

constexpr int kUnseen = -1;
constexpr int kNoColumn = -2;
constexpr std::size_t kMostColumns = 200;

bool is_set(std::string_view flag) {
  return !flag.empty() && truth_of(flag).value_or(written_number(flag).value_or(WrittenNumber{}).value > 0);
}

void add_class(const Record& record, Road& road) {
  if (is_set(record[Meaning::toll])) road.flags |= Road::kToll;
  if (is_set(record[Meaning::ferry])) road.flags |= Road::kFerry;
  if (is_set(record[Meaning::motorway])) road.flags |= Road::kMotorway;
  if (record[Meaning::highway].empty() && record[Meaning::junction].empty()) return;
  const std::string highway = lowercase(record[Meaning::highway]);
  const RoadClass kind = RoadClass::of(highway, record[Meaning::junction]);
  road.flags |= kind.flags;
  road.importance = kind.importance;
  if (highway == "ferry") road.flags |= Road::kFerry;
}

}  // namespace

void NetworkBuilder::add_road(Record& record) {
  using enum Meaning;
  Network& network = draft_.network;
  if (record.geometry.empty() && !record[geometry].empty()) {
    const Drawn drawn = parse_wkt(record[geometry], record.geometry);
    if (drawn == Drawn::area) return;
    if (drawn == Drawn::point && record[from].empty()) return add_node(record);
  }
  if (network.roads.size() == kMostItems) {
    fail("{}: the map has more than {} roads, which is the limit", record.where.text(), kMostItems);
  }
  Road road = ends_of(record);
  road.flags = stated_direction(record, draft_);
  add_class(record, road);

  const std::size_t row = index(network.add_road(road));
  if (record.geometry.size() > 1 || draft_.facts.own_format) network.set_shape(RoadId(row), record.geometry);
  if (draft_.facts.own_format && !record[id].empty() && !road_ids_.add(record[id]).second) {
    fail("{}: a second road has the id {}; give each road its own", record.where.text(), quote(record[id]));
  }
  network.road_ids.set(row, record.first_of({road_id, id, part_of, source_id}));
  const std::string_view road_name = record.first_of({name, street});
  if (!is_missing(road_name)) network.road_names.set(row, road_name);
  network.road_refs.set(row, record[ref]);
  draft_.origins.add(row, record.where);
  add_numbers(record, row);
  if (row == 0) draft_.road_fields = record.field_names();
}

Road NetworkBuilder::ends_of(Record& record) {
  using enum Meaning;
  if (!record.geometry.empty()) draft_.coordinates.geometry = true;
  const bool placed = record.geometry.empty() && !record.first_of({from_lat, from_x}).empty() &&
                      !record.first_of({to_lat, to_x}).empty();
  const geo::Point start = placed ? position_of(record, from_lat, draft_) : geo::Point{};
  const geo::Point end = placed ? position_of(record, to_lat, draft_) : geo::Point{};
  if (!record[from].empty() && !record[to].empty()) {
    const Road road{NodeId{draft_.ids.add(record[from]).first}, NodeId{draft_.ids.add(record[to]).first}};
    if (start.known() && !draft_.point(road.from).known()) draft_.set_point(road.from, start);
    if (end.known() && !draft_.point(road.to).known()) draft_.set_point(road.to, end);
    if (draft_.end_fields.empty()) {
      draft_.end_fields = fmt::format("from {} to {}", quote(record.field_meaning(from)->name),
                                      quote(record.field_meaning(to)->name));
    }
    return road;
  }
  if (record.geometry.size() < 2 && start.known() && end.known()) record.geometry = {start, end};
  if (record.geometry.size() > 1 && !draft_.facts.own_format) {
    draft_.by_vertices = true;
    return {NodeId::none, NodeId::none};
  }
  if (!record.has_ends() && !draft_.facts.own_format) fail_without_ends(record);
  const Record::Field* lacking = record.field_meaning(record[from].empty() ? from : to);
  fail("{}: the road has no {}; give it both its ends", record.where.text(),
       lacking != nullptr     ? quote(lacking->name)
       : record[from].empty() ? "start"
                              : "end");
}

void NetworkBuilder::add_numbers(const Record& record, std::size_t road) {
  for (const std::size_t position : record.filled()) {
    const Record::Field& field = record.fields()[position];
    if (field.column == kUnseen) field.column = column_for(field, position);
    if (field.column >= 0) draft_.columns[field.column].set(road, field.value, draft_.facts.decimal_commas);
  }
}

int NetworkBuilder::column_for(const Record::Field& field, std::size_t position) {
  auto& columns = draft_.columns;
  const bool chosen = is_field(draft_.options.cost, field.name, position);
  if (!chosen && !may_be_cost(field.meaning.meaning)) return kNoColumn;
  const auto known = std::ranges::find(columns, field.name, &NumberColumn::name);
  if (known != columns.end()) return static_cast<int>(known - columns.begin());
  if (!chosen && columns.size() >= kMostColumns) return kNoColumn;
  const bool needed = chosen || field.meaning.reverse || field.meaning.meaning >= Meaning::cost;
  columns.emplace_back(field.name, field.meaning, position, needed);
  return static_cast<int>(columns.size() - 1);
}

}  // namespace roadstar::formats
