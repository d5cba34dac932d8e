#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/mapping/builder.hpp"
#include "formats/mapping/stages.hpp"
#include "formats/mapping/wkt.hpp"
#include "formats/text/numbers.hpp"
#include "map/roads/road_class.hpp"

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
  if (record[Meaning::subtype] == "ferry") road.flags |= Road::kFerry;
  if (record[Meaning::highway].empty() && record[Meaning::junction].empty()) return;
  const std::string highway = lowercase(record[Meaning::highway]);
  const RoadClass kind = RoadClass::of(highway, record[Meaning::junction]);
  road.flags |= kind.flags;
  road.importance = kind.importance;
  if (highway == "ferry") road.flags |= Road::kFerry;
}

// Kinds of line, as OpenStreetMap, Geofabrik and Overture call them, that are no roads.
constexpr std::string_view kOtherLines =
    "rail light_rail subway tram monorail narrow_gauge miniature_railway funicular rack water river stream "
    "canal drain";

RoadMarks marks_of(const Record& record, const Road& road, const Draft& draft) {
  using enum Meaning;
  const bool unclassed = record[highway].empty() && !road.has(Road::kFerry);
  const bool by_field =
      !is_missing(record[other_line]) && !written_number(record[other_line]) && record[other_line] != "no";
  return {(unclassed && (by_field || (draft.signs.openstreetmap && !record[tags].empty()))) ||
              is_one_of(record[highway], kOtherLines) || is_one_of(record[subtype], kOtherLines),
          !record.geometry.empty() && road.has(Road::kRoundabout),
          !record.geometry.empty() && record[highway] == "motorway"};
}

std::optional<Levels> levels_of(const Record& record) {
  using enum Meaning;
  if (record.geometry.empty()) return std::nullopt;
  const auto number = [&](Meaning meaning) {
    return static_cast<float>(parse_number(record[meaning]).value_or(NAN));
  };
  const auto is_so = [&](Meaning meaning) {
    return !is_missing(record[meaning]) && truth_of(record[meaning]).value_or(true);
  };
  Levels levels{number(level), number(from_level), number(to_level)};
  if (std::isnan(levels.line) || levels.line == 0) levels.line = is_so(bridge) ? 1 : is_so(tunnel) ? -1 : 0;
  return levels.line != 0 || !std::isnan(levels.from) || !std::isnan(levels.to) ? std::optional(levels)
                                                                                : std::nullopt;
}

// Makes fields of the tags that matter in a text such as "lanes"=>"2","oneway"=>"yes", or {"oneway": "yes"}.
void unpack_tags(Record& record) {
  constexpr std::string_view kWanted =
      "oneway junction highway maxspeed maxspeed:forward maxspeed:backward toll ref layer bridge tunnel "
      "route";
  std::string_view text = record[Meaning::tags];
  const char mark = text.starts_with("{'") ? '\'' : '"';
  const auto next_quoted = [&] {
    const std::size_t first = std::min(text.find(mark), text.size() - 1) + 1;
    std::size_t end = first;
    while (end < text.size() && text[end] != mark) end += text[end] == '\\' ? 2 : 1;
    const std::string_view quoted = text.substr(first, end - first);
    text.remove_prefix(std::min(end + 1, text.size()));
    return quoted;
  };
  while (!text.empty()) {
    const std::string_view key = next_quoted();
    // A value without quotes, such as NULL.
    if (const std::size_t next = text.find_first_not_of("=>: "); next >= text.size() || text[next] != mark)
      continue;
    if (const std::string_view value = next_quoted(); is_one_of(key, kWanted))
      record.set(record.field(key), value);
  }
}

void note_signs(const Record& record, Draft& draft) {
  const auto has = [&](std::string_view name) {
    return std::ranges::any_of(record.fields(),
                               [&](const Record::Field& field) { return lowercase(field.name) == name; });
  };
  auto& signs = draft.signs;
  signs.oneway |= record.has_field(Meaning::oneway) || has("other_tags");
  signs.geofabrik |= has("fclass") || (has("osm_id") && has("code"));
  signs.openstreetmap |= signs.geofabrik || has("highway");
  signs.pgrouting |= has("source") && has("target") && has("cost") && (has("id") || has("gid"));
}

}  // namespace

void NetworkBuilder::add_road(Record& record) {
  using enum Meaning;
  Network& network = draft_.network;
  const Drawn drawn = read_geometry(record);
  if (drawn == Drawn::area) return;
  if (drawn == Drawn::point && record[from].empty()) return add_node(record);
  if (drawn == Drawn::unreadable && record.first_of({from, from_lat, from_x}).empty())
    throw InputError(draft_.unreadable_line);
  unpack_tags(record);
  if (const std::pair fields(record.table(), record.fields().size());
      std::exchange(fields_seen_, fields) != fields)
    note_signs(record, draft_);
  if (network.roads.size() == kMostItems) {
    fail("{}: the map has more than {} roads, which is the limit", record.where.text(), kMostItems);
  }
  Road road = ends_of(record);
  add_class(record, road);

  const std::size_t row = index(network.add_road(road));
  if (record.geometry.size() > 1 || draft_.facts.own_format) add_line(record, row);
  if (const RoadMarks marks = marks_of(record, road, draft_);
      marks.other_line || marks.roundabout || marks.motorway) {
    draft_.marks.resize(row);
    draft_.marks.push_back(marks);
  }
  if (draft_.facts.own_format && !record[id].empty() && !road_ids_.add(record[id]).second) {
    fail("{}: a second road has the id {}; give each road its own", record.where.text(), quote(record[id]));
  }
  network.road_ids.set(row, record.first_of({road_id, id, part_of, source_id}));
  if (!record[banned_turns].empty())
    add_banned_turns(record[banned_turns], network.road_ids[row], record.where, draft_.options.traveller,
                     draft_.facts.turns);
  const std::string_view road_name = record.first_of({name, street});
  if (!is_missing(road_name)) network.road_names.set(row, road_name);
  network.road_refs.set(row, record[ref]);
  draft_.origins.add(row, record.where);
  add_values(record, row);
  if (row == 0) draft_.road_fields = record.field_names();
}

void NetworkBuilder::add_line(const Record& record, std::size_t road) {
  const auto& line = record.geometry;
  auto& [ends, points] = draft_.network.shapes;
  if (line.empty()) return;
  ends.resize(road, static_cast<std::uint32_t>(points.size()));
  for (std::size_t i = 0, first = points.size(); i < line.size(); ++i) {
    // A line keeps two points even if they are one.
    if (i > 0 && line[i] == line[i - 1] && (i + 1 < line.size() || points.size() > first + 1)) continue;
    if (i < record.heights.size()) {
      draft_.heights.resize(points.size(), NAN);
      draft_.heights.push_back(record.heights[i]);
    }
    points.push_back(line[i]);
  }
  ends.push_back(static_cast<std::uint32_t>(points.size()));
  if (const auto levels = levels_of(record)) {
    draft_.levels.resize(road);
    draft_.levels.push_back(*levels);
  }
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

void NetworkBuilder::add_word(const Record::Field& field, const Where& where, std::size_t road) {
  auto& columns = draft_.word_columns;
  if (field.words == kUnseen) {
    field.words =
        static_cast<int>(std::ranges::find(columns, field.name, &WordColumn::name) - columns.begin());
    if (field.words == std::ssize(columns)) columns.emplace_back(field.name, field.meaning);
  }
  const bool of_overture = field.meaning.meaning == Meaning::restrictions;
  columns[field.words].set(
      road, of_overture ? open_directions(field.value, draft_.options.traveller, where) : field.value);
}

void NetworkBuilder::add_values(const Record& record, std::size_t road) {
  for (const std::size_t position : record.filled()) {
    const Record::Field& field = record.fields()[position];
    if (says_direction(field.meaning.meaning)) add_word(field, record.where, road);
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
  const bool needed =
      chosen || field.meaning.reverse || field.meaning.forward || field.meaning.meaning >= Meaning::cost;
  columns.emplace_back(field.name, field.meaning, position, needed);
  return static_cast<int>(columns.size() - 1);
}

}  // namespace roadstar::formats
