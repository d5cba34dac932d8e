#include "formats/mapping/record.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace roadstar::formats {
namespace {

constexpr std::size_t kMostFields = 20'000;
constexpr std::size_t kMostFieldsListed = 30;

bool applies(Meaning meaning, RecordKind kind) {
  return meaning <= Meaning::name || (meaning >= Meaning::road_id) == (kind == RecordKind::road);
}

}  // namespace

bool is_field(std::string_view word, std::string_view name, std::size_t position) {
  if (word.starts_with('#') && word.substr(1) == std::to_string(position + 1)) return true;
  return word.size() == name.size() && lowercase(word) == lowercase(name);
}

Glossary::Glossary(std::string_view columns) {
  if (trim(columns).empty()) return;
  for (const std::string_view entry : split(columns, ',')) {
    const std::size_t equals = entry.find('=');
    const FieldMeaning meaning = meaning_of(entry.substr(0, equals));
    if (equals == std::string_view::npos || !meaning.known()) {
      fail(
          OPTION("columns") " has {}; write MEANING=FIELD, where the meaning is from, to, cost, reverse_cost, length, time, speed, oneway, direction, level, id, name, lat, lon, x, y or geometry",
          quote(entry));
    }
    entries_.push_back({meaning.meaning, meaning.reverse, std::string(trim(entry.substr(equals + 1)))});
  }
}

FieldMeaning Glossary::meaning(RecordKind kind, std::string_view name, std::size_t position,
                               FieldMeaning usual) {
  ++usual.rank;
  for (Entry& entry : entries_) {
    if (entry.field.empty() || !applies(entry.meaning, kind) || !is_field(entry.field, name, position))
      continue;
    entry.found = true;
    return {entry.meaning, 0, usual.unit, entry.reverse, false, usual.stem};
  }
  for (const Entry& entry : entries_) {
    if (entry.reverse && usual.reverse && entry.meaning == usual.meaning) return {Meaning::ignored};
    if (entry.reverse || entry.meaning != usual.meaning || (usual.reverse && !entry.field.empty())) continue;
    if (entry.field.empty() || entry.meaning > Meaning::name) usual.meaning = Meaning::other;
  }
  return usual;
}

bool Glossary::names(Meaning meaning) const {
  return std::ranges::find(entries_, meaning, &Entry::meaning) != entries_.end();
}

bool Glossary::denies(Meaning meaning) const {
  return std::ranges::any_of(
      entries_, [&](const Entry& entry) { return entry.meaning == meaning && entry.field.empty(); });
}

bool Glossary::names_position(std::size_t position) const {
  return std::ranges::any_of(
      entries_, [&](const Entry& entry) { return entry.field == fmt::format("#{}", position + 1); });
}

void Glossary::require_all_found(std::string_view fields_found) const {
  for (const Entry& entry : entries_) {
    if (entry.found || entry.field.empty()) continue;
    fail(OPTION("columns") " names the field {}, which the map does not have; its fields are {}",
         quote(entry.field), fields_found);
  }
}

std::size_t Record::add_field(std::string_view name, FieldMeaning usual) {
  if (fields_.size() == kMostFields) {
    fail("{}: the records have more than {} different fields, which is the limit", where.text(), kMostFields);
  }
  fields_.push_back({std::string(name), glossary_->meaning(kind_, name, fields_.size(), std::move(usual))});
  return fields_.size() - 1;
}

std::size_t Record::field(std::string_view name) {
  const auto [number, is_new] = names_.add(name);
  if (is_new) named_fields_.push_back(add_field(name));
  return named_fields_[number];
}

void Record::start(const Where& place) {
  where = place;
  for (const std::size_t field : filled_) {
    fields_[field].value = {};
    best_[static_cast<std::size_t>(fields_[field].meaning.meaning)] = {};
  }
  filled_.clear();
  geometry.clear();
  heights.clear();
  items.clear();
}

void Record::add_point(geo::Point point, double height) {
  if (!std::isnan(height) || !heights.empty()) {
    heights.resize(geometry.size(), NAN);
    heights.push_back(static_cast<float>(height));
  }
  geometry.push_back(point);
}

void Record::end_part() {
  if (geometry.empty() || !geometry.back().known()) return;
  if (geometry.size() == 1 || !geometry[geometry.size() - 2].known()) return geometry.pop_back();
  geometry.emplace_back();
}

void Record::end_line() {
  end_part();
  if (!geometry.empty()) geometry.pop_back();
}

const Record::Field* Record::field_meaning(Meaning meaning) const {
  const Field* best = nullptr;
  for (const Field& field : fields_) {
    if (field.meaning.meaning != meaning) continue;
    if (best == nullptr || field.meaning.rank < best->meaning.rank) best = &field;
  }
  return best;
}

void Record::read_as_neighbour_list() {
  const Field* subject = field_meaning(Meaning::town);
  if (subject == nullptr) subject = field_meaning(Meaning::node_id);
  if (subject == nullptr || has_field(Meaning::from) || !has_field(Meaning::to)) return;
  fields_[subject - fields_.data()].meaning.meaning = Meaning::from;
}

bool Record::has_ends() const {
  using enum Meaning;
  return (has_field(from) && has_field(to)) || (has_field(from_lat) && has_field(to_lat)) ||
         (has_field(from_x) && has_field(to_x));
}

std::string Record::field_names() const {
  std::string names;
  for (std::size_t i = 0; i < std::min(fields_.size(), kMostFieldsListed); ++i) {
    append_listed(names, quote(fields_[i].name));
  }
  if (fields_.size() > kMostFieldsListed) names += " and more";
  return names.empty() ? "none" : names;
}

}  // namespace roadstar::formats
