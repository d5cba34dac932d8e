#include "formats/json/records.hpp"

#include "base/text.hpp"
#include "base/words.hpp"
#include "formats/text/json_stream.hpp"
#include "formats/text/numbers.hpp"

namespace roadstar::formats {
namespace {

bool describes_town(Json object, bool among_nodes) {
  for (const Json member : object) {
    const auto means = [&](Meaning meaning) { return is_spelling_of(meaning, member.key()); };
    if (member.is(JsonKind::string) && !is_missing(member.text()) && !parse_number(member.text()))
      return true;
    if (means(Meaning::lat) ||
        (!member.is_scalar() && (means(Meaning::neighbours) || means(Meaning::position))))
      return true;
    if (among_nodes && (means(Meaning::x) || member.is_point())) return true;
  }
  return false;
}

}  // namespace

std::optional<Json> neighbours_of(Json town) {
  for (const Json member : town) {
    if (!member.is_scalar() && is_spelling_of(Meaning::neighbours, member.key())) return member;
  }
  return std::nullopt;
}

JsonRecords::JsonRecords(NetworkBuilder& builder, std::string_view file)
    : builder_(builder),
      file_(file),
      road_(builder.record(RecordKind::road)),
      node_(builder.record(RecordKind::node)) {}

void JsonRecords::start(Record& record, Json value, std::size_t number) {
  if (!texts_.empty()) texts_.clear();
  record.start({file_, value.line(), number});
}

std::string_view JsonRecords::joined(Json array) {
  std::string& text = texts_.emplace_back();
  for (const Json item : array) append_listed(text, item.text());
  return text;
}

void JsonRecords::fill(Record& record, Json object, bool nested) {
  for (const Json member : object) {
    if (member.is(JsonKind::null) || member.is(JsonKind::object)) continue;
    const std::size_t field = record.field(member.key());
    if (member.is(JsonKind::array)) {
      fill_array(record, field, member);
    } else {
      record.set(field, member.text());
    }
  }
  // A nested object, such as "properties" or "location", only adds what its parent lacks.
  for (const Json member : object) {
    if (!member.is(JsonKind::object)) continue;
    const std::size_t field = record.field(member.key());
    const Meaning meaning = record.fields()[field].meaning.meaning;
    if (member.find("coordinates") && member.find("type")) {
      add_geometry(member, record);
    } else if (meaning == Meaning::from || meaning == Meaning::to) {
      for (const Json part : member) set(record, fmt::format("{}_{}", member.key(), part.key()), part.text());
    } else if (meaning >= Meaning::cost && member.find("value")) {
      set(record, member.key(), member.text_of("value"));
    } else if ((!nested || meaning == Meaning::tags) && meaning != Meaning::neighbours) {
      fill(record, member, true);
    }
  }
}

void JsonRecords::fill_array(Record& record, std::size_t field, Json array) {
  const Meaning meaning = record.fields()[field].meaning.meaning;
  if (array.empty() || meaning == Meaning::neighbours) return;
  if (meaning == Meaning::aliases || meaning == Meaning::preferred_for) {
    for (const Json item : array) {
      if (!item.text().empty()) record.items.emplace_back(meaning, item.text());
    }
  } else if (meaning == Meaning::geometry && record.kind() == RecordKind::road) {
    add_points(array, record);
    if (!record.geometry.empty() && !record.geometry.back().known()) record.end_line();
  } else if (meaning == Meaning::restrictions || meaning == Meaning::banned_turns) {
    record.set(field, texts_.emplace_back(json_text(array)));
  } else if (meaning == Meaning::town && array.is_point()) {
    set(record, "position", joined(array));
  } else if (array.begin().is_scalar()) {
    record.set(field, joined(array));
  }
}

void JsonRecords::fill_row(Json row, std::size_t first_column) {
  static constexpr std::string_view kNames[] = {"from", "to"};
  std::size_t column = first_column;
  bool priced = false;
  for (const Json cell : row) {
    if (column < std::size(kNames)) {
      set(road_, kNames[column], cell.is_scalar() ? cell.text() : joined(cell));
    } else if (cell.is(JsonKind::object)) {
      fill(road_, cell);
    } else if (!priced && (cell.is(JsonKind::number) || parse_number(cell.text()))) {
      set(road_, "cost", cell.text());
      priced = true;
    } else {
      set(road_, cell.is(JsonKind::string) ? "name" : fmt::format("#{}", column + 1), cell.text());
    }
    ++column;
  }
}

bool JsonRecords::is_road(Json value) {
  if (!value.is(JsonKind::object))
    return value.is(JsonKind::array) && value.size() > 2 && value.begin().is_scalar();
  Record trial = builder_.record(RecordKind::road);
  fill(trial, value);
  return trial.has_ends();
}

bool JsonRecords::has_field(Json road, std::string_view name) {
  Record trial = builder_.record(RecordKind::road);
  fill(trial, road);
  return std::ranges::any_of(trial.fields(),
                             [&](const auto& field) { return lowercase(field.name) == lowercase(name); });
}

void JsonRecords::add_road(Json value, std::size_t number) {
  constexpr std::size_t kLongestRow = 5;
  start(road_, value, number);
  // A row of a matrix starts with the distance from the first town to itself.
  const bool of_matrix = number == 1 && value.is_point() && value.begin().number() == 0 && value.size() > 3;
  if (value.is_scalar() || of_matrix || (value.is(JsonKind::array) && value.size() > kLongestRow)) {
    fail("{}: this is not a road; write one as {{\"from\": \"A\", \"to\": \"B\", \"cost\": 5}}",
         road_.where.text());
  }
  if (value.is(JsonKind::array)) {
    fill_row(value, 0);
  } else {
    fill(road_, value);
  }
  builder_.add(road_);
}

bool JsonRecords::add_node(Json value, std::size_t number, bool may_lack_id) {
  start(node_, value, number);
  if (value.is(JsonKind::object)) {
    fill(node_, value);
  } else if (value.is_scalar()) {
    set(node_, value.is(JsonKind::string) ? "name" : "id", value.text());
  } else if (value.size() == 3 && value.begin().is(JsonKind::string)) {
    const Json first = value.begin().end();
    set(node_, "name", value.begin().text());
    set(node_, "position", texts_.emplace_back(fmt::format("{},{}", first.text(), first.end().text())));
  } else if (value.is_point()) {
    set(node_, "position", joined(value));
  }
  const bool has_id = !node_.first_of({Meaning::id, Meaning::node_id, Meaning::source_id}).empty();
  if (may_lack_id && !has_id && node_.first_of({Meaning::name, Meaning::town}).empty()) {
    set(node_, "id", texts_.emplace_back(std::to_string(number - 1)));
  }
  add_with_neighbours(value);
  return has_id;
}

void JsonRecords::add_with_neighbours(Json town) {
  builder_.add(node_);
  if (const auto neighbours = neighbours_of(town)) {
    const std::string key(
        node_.first_of({Meaning::id, Meaning::node_id, Meaning::source_id, Meaning::name, Meaning::town}));
    add_neighbours(key, *neighbours);
  }
}

void JsonRecords::add_feature(Json value, std::size_t number) {
  const Json geometry = value.find("geometry").value_or(value);
  const auto properties = value.find("properties");
  const bool bare = geometry.is(JsonKind::null) && properties;
  const bool is_node = bare ? !is_road(*properties) : geometry.text_of("type").ends_with("Point");
  Record& record = is_node ? node_ : road_;
  start(record, value, number);
  add_geometry(geometry, record);
  if (record.geometry.empty() && !(bare && (!is_node || properties->find("node_id")))) return;
  if (properties) fill(record, *properties, true);
  if (const auto id = value.find("id"))
    set(record, is_node && all_digits(id->text()) ? "fid" : "id", id->text());
  builder_.facts().is_layer = true;
  builder_.add(record);
}

void JsonRecords::add_town(Json entry, bool among_nodes) {
  const bool is_position = entry.is_point() && entry.size() <= 3 && (among_nodes || !all_digits(entry.key()));
  if (!entry.is_scalar() && !is_position &&
      !(entry.is(JsonKind::object) && describes_town(entry, among_nodes))) {
    return add_neighbours(entry.key(), entry);
  }
  start(node_, entry, 0);
  set(node_, "id", entry.key());
  if (is_position) set(node_, "position", joined(entry));
  if (entry.is(JsonKind::string)) set(node_, "name", entry.text());
  if (entry.is(JsonKind::object)) fill(node_, entry);
  add_with_neighbours(entry);
}

void JsonRecords::add_neighbours(std::string_view town, Json neighbours) {
  builder_.mention(town);
  for (const Json neighbour : neighbours) {
    start(road_, neighbour, 0);
    set(road_, "from", town);
    if (neighbours.is(JsonKind::object)) {
      set(road_, "to", neighbour.key());
      if (neighbour.is(JsonKind::null)) continue;
      if (neighbour.is_scalar()) set(road_, "cost", neighbour.text());
      if (neighbour.is(JsonKind::array)) fill_row(neighbour, 2);
    } else if (!neighbour.is(JsonKind::object)) {
      set(road_, "to", neighbour.text());
      fill_row(neighbour, 1);
    } else if (neighbour.size() == 1 && neighbour.begin().is(JsonKind::number) &&
               !meaning_of(neighbour.begin().key()).known()) {
      set(road_, "to", neighbour.begin().key());
      set(road_, "cost", neighbour.begin().text());
    }
    if (neighbour.is(JsonKind::object) && (road_[Meaning::to].empty() || neighbours.is(JsonKind::object)))
      fill(road_, neighbour);
    // A neighbour's record names the town, not the road.
    for (const Meaning meaning : {Meaning::node_id, Meaning::town, Meaning::id, Meaning::name}) {
      if (road_[Meaning::to].empty()) set(road_, "to", road_.take(meaning));
    }
    builder_.add(road_);
  }
}

}  // namespace roadstar::formats
