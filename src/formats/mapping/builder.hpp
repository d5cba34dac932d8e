#pragma once

#include "formats/mapping/draft.hpp"
#include "formats/mapping/record.hpp"
#include "formats/mapping/wkt.hpp"

namespace roadstar::formats {

// Turns records of roads and nodes, from any source and in any order, into a network:
//
//   NetworkBuilder builder(options, messages);
//   Record road = builder.record(RecordKind::road);
//   for each row: road.start({"edges", 0, row + 1}); road.set(road.field("source"), "A"); ...
//                 builder.add(road);
//   Network network = std::move(builder).finish();
class NetworkBuilder {
 public:
  NetworkBuilder(const ReadOptions& options, const Messages& messages);
  NetworkBuilder(const NetworkBuilder&) = delete;
  NetworkBuilder& operator=(const NetworkBuilder&) = delete;

  // The record must not outlive the builder.
  Record record(RecordKind kind) { return {kind, glossary_, ++tables_}; }
  // A road whose geometry is a point is taken as a node, and one with an area is left out.
  void add(Record& record);

  // Makes sure that there is such a node, even if no road comes to it.
  void mention(std::string_view node) { draft_.ids.add(node); }

  // The id of the node at this place in the list of nodes; empty if the list is shorter.
  [[nodiscard]] std::string_view listed_id(std::size_t position) const {
    return position < draft_.listed.size() ? draft_.ids[index(draft_.listed[position])] : "";
  }
  void forget_road_ids() { draft_.network.road_ids = {}; }
  // Fails if an earlier file stated another coordinate system.
  void state_crs(const std::string& crs, std::string_view file);

  Facts& facts() { return draft_.facts; }
  [[nodiscard]] const ReadOptions& options() const { return draft_.options; }
  [[nodiscard]] const Glossary& glossary() const { return glossary_; }
  [[nodiscard]] std::size_t road_count() const { return draft_.network.roads.size(); }
  // Adds a clause to the note on how the map was read.
  void remark(std::string clause) { draft_.remarks.push_back(std::move(clause)); }

  [[nodiscard]] Network finish() &&;
  // Adds the nodes to another network, as places.
  void finish_as_places(Network& network) &&;

 private:
  void add_road(Record& record);
  Road ends_of(Record& record);
  Drawn read_geometry(Record& record);
  void add_line(const Record& record, std::size_t road);
  void add_values(const Record& record, std::size_t road);
  void add_word(const Record::Field& field, const Where& where, std::size_t road);
  int column_for(const Record::Field& field, std::size_t position);
  void add_node(Record& record);
  bool list_node(const Record& record, NodeId node, geo::Point point);

  Glossary glossary_;
  Draft draft_;
  std::size_t nodes_added_ = 0;
  std::string node_fields_;
  std::size_t tables_ = 0;
  std::size_t node_table_ = 0;
  std::pair<std::size_t, std::size_t> fields_seen_;  // the last road's table, and how many fields that had
  std::vector<bool> listed_;
  std::vector<bool> listed_in_table_;
  Interner road_ids_;  // in the map format, where they must differ
};

// The message for records in which no two fields are known as a road's ends.
[[noreturn]] void fail_without_ends(const Record& record);

}  // namespace roadstar::formats
