#pragma once

#include <deque>

#include "formats/json/geometry.hpp"
#include "formats/mapping/builder.hpp"

namespace roadstar::formats {

// Gives the builder the roads and nodes that JSON values describe.
class JsonRecords {
 public:
  JsonRecords(NetworkBuilder& builder, std::string_view file);

  // An object's ends are its own members or those of its properties. An array is [from, to, cost].
  [[nodiscard]] bool is_road(Json value);
  // Whether a road has this field.
  [[nodiscard]] bool has_field(Json road, std::string_view name);

  // `number` counts in the value's list, from 1.
  void add_road(Json value, std::size_t number);
  // Returns whether the node has an id of its own.
  bool add_node(Json value, std::size_t number, bool may_lack_id);
  // A GeoJSON feature or bare geometry.
  void add_feature(Json value, std::size_t number);
  // A member whose key is a town, and whose value is its position, its record or its neighbours.
  // Only `among_nodes` are members called x and y sure to be coordinates, and not towns.
  void add_town(Json entry, bool among_nodes);

  void add_neighbours(std::string_view town, Json neighbours);
  // Nodes may be listed again in the next list, with more about them.
  void start_list() { node_ = builder_.record(RecordKind::node); }

 private:
  void start(Record& record, Json value, std::size_t number);
  void fill(Record& record, Json object, bool nested = false);
  void fill_array(Record& record, std::size_t field, Json array);
  void fill_row(Json row, std::size_t first_column);
  void set(Record& record, std::string_view field, std::string_view value) {
    record.set(record.field(field), value);
  }
  std::string_view joined(Json array);
  void add_with_neighbours(Json town);

  NetworkBuilder& builder_;
  std::string_view file_;
  Record road_;
  Record node_;
  std::deque<std::string> texts_;  // values that the current record needs and the JSON does not hold
};

// The member of a town's record that lists its neighbours.
std::optional<Json> neighbours_of(Json town);

}  // namespace roadstar::formats
