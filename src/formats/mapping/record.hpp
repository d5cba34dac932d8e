#pragma once

#include <array>
#include <cmath>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/string_index.hpp"
#include "formats/text/input.hpp"
#include "formats/text/meanings.hpp"
#include "geo/point.hpp"

namespace roadstar::formats {

enum class RecordKind { road, node };

// The meanings of field names, with those that the user gave in --columns before the usual ones.
class Glossary {
 public:
  explicit Glossary(std::string_view columns);

  // `usual` holds unless the user says otherwise. Positions count from 0.
  FieldMeaning meaning(RecordKind kind, std::string_view name, std::size_t position, FieldMeaning usual);
  [[nodiscard]] bool names(Meaning meaning) const;
  // Whether the user says that no field has this meaning.
  [[nodiscard]] bool denies(Meaning meaning) const;
  [[nodiscard]] bool names_position(std::size_t position) const;
  // Fails if --columns names a field that no file has.
  void require_all_found(std::string_view fields_found) const;

 private:
  struct Entry {
    Meaning meaning;
    bool reverse;
    std::string field;  // empty if no field has the meaning
    bool found = false;
  };
  std::vector<Entry> entries_;
};

// Whether the user's word for a field, a name or "#3", means this one.
bool is_field(std::string_view word, std::string_view name, std::size_t position);

// One road or one node, as named texts. A reader fills the same record again for each row of a table.
class Record {
 public:
  struct Field {
    std::string name;
    FieldMeaning meaning;
    std::string_view value;
    mutable int column = -1;  // where the builder keeps this field's numbers
    mutable int words = -1;   // and its words
  };

  Record(RecordKind kind, Glossary& glossary, std::size_t table)
      : kind_(kind), glossary_(&glossary), table_(table) {}

  // These return the field's number. `field` adds it only if it is new.
  std::size_t add_field(std::string_view name, FieldMeaning usual);
  std::size_t add_field(std::string_view name) { return add_field(name, meaning_of(name)); }
  std::size_t field(std::string_view name);

  // For fields such as "city,neighbor,km": the town beside a lone "to" is the road's start.
  void read_as_neighbour_list();

  // Starts a row. Its values must last until the builder has taken it.
  void start(const Where& place);
  void set(std::size_t field, std::string_view value) {
    if (value.empty() || !fields_[field].value.empty()) return;
    fields_[field].value = value;
    filled_.push_back(field);
    Best& best = best_[static_cast<std::size_t>(fields_[field].meaning.meaning)];
    const std::size_t rank = fields_[field].meaning.rank;
    if (best.value.empty() || rank < best.rank) best = {value, rank};
  }

  void add_point(geo::Point point, double height = NAN);
  // Ends a part of a line, and drops it if it has a single point.
  void end_part();
  void end_line();

  // The value of the most trusted field with this meaning; empty if there is none.
  std::string_view operator[](Meaning meaning) const {
    return best_[static_cast<std::size_t>(meaning)].value;
  }
  [[nodiscard]] std::string_view first_of(std::initializer_list<Meaning> meanings) const {
    for (const Meaning meaning : meanings) {
      if (!(*this)[meaning].empty()) return (*this)[meaning];
    }
    return {};
  }

  // The value, which from now on has this meaning no more.
  std::string_view take(Meaning meaning) {
    return std::exchange(best_[static_cast<std::size_t>(meaning)].value, {});
  }

  [[nodiscard]] RecordKind kind() const { return kind_; }
  // Tells this record's rows from those of other tables.
  [[nodiscard]] std::size_t table() const { return table_; }
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
  [[nodiscard]] std::span<const std::size_t> filled() const { return filled_; }
  // The most trusted field with this meaning, filled or not.
  [[nodiscard]] const Field* field_meaning(Meaning meaning) const;
  [[nodiscard]] bool has_field(Meaning meaning) const { return field_meaning(meaning) != nullptr; }
  // Whether the fields can give a road's ends, by ids or by coordinates.
  [[nodiscard]] bool has_ends() const;
  // For messages.
  [[nodiscard]] std::string field_names() const;

  Where where;
  // A road's line, with an unknown point between its parts, or a node's one point; x comes first.
  std::vector<geo::Point> geometry;
  std::vector<float> heights;  // per point, as far as any has one
  // The items of fields that came as lists.
  std::vector<std::pair<Meaning, std::string_view>> items;

 private:
  struct Best {
    std::string_view value;
    std::size_t rank = 0;
  };

  RecordKind kind_;
  Glossary* glossary_;
  std::size_t table_;
  std::vector<Field> fields_;
  Interner names_;
  std::vector<std::size_t> named_fields_;
  std::vector<std::size_t> filled_;
  std::array<Best, static_cast<std::size_t>(Meaning::count_)> best_{};
};

}  // namespace roadstar::formats
