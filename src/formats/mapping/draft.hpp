#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/messages.hpp"
#include "base/string_index.hpp"
#include "formats/mapping/number_column.hpp"
#include "formats/mapping/read_options.hpp"
#include "formats/text/input.hpp"
#include "map/network.hpp"

namespace roadstar::formats {

// What a file says of itself, apart from its records.
struct Facts {
  MapInfo info;  // its `crs` is that of the coordinates as they are written
  std::vector<AreaName> area_names;

  bool own_format = false;         // roadstar's JSON map, whose rules are strict
  bool lists_towns = false;        // a road to any other town is then a mistake, in that format
  bool decimal_commas = false;     // as in most files with semicolons
  bool may_lack_roads = false;     // a file of places, or one of several
  bool nodes_by_position = false;  // roads may give a node's position in its list, from 0
  bool is_layer = false;           // the roads are the features of a GIS layer

  std::optional<bool> directed;
  bool direction_binds = false;  // `directed` overrules the roads' own one-way fields

  std::string unit;                          // of the default cost
  std::map<std::string, std::string> units;  // by field name
  std::string length_unit;                   // unless the roads as drawn show another
  std::string speed_unit;
  double first_through_node = 0;  // routes may not pass a node with a lower number

  struct Estimate {
    std::string goal, town;
    double value;
    std::string where;
  };
  std::vector<Estimate> estimates;
};

// Where each road came from. Rows that follow each other take no room.
class Origins {
 public:
  void add(std::size_t road, const Where& where);
  [[nodiscard]] std::string of(std::size_t road) const;
  [[nodiscard]] std::string file() const { return files_.empty() ? "the map" : Where{files_[0]}.text(); }

 private:
  struct Run {
    std::uint32_t first_road, file, line, record;
  };
  [[nodiscard]] Where continued(const Run& run, std::size_t road) const;

  std::vector<std::string> files_;
  std::vector<Run> runs_;
};

// The ways in which the records gave coordinates.
struct CoordinateKinds {
  bool degrees = false;   // fields named lat and lon
  bool xy = false;        // fields named x and y
  bool geometry = false;  // GeoJSON, WKT or a GIS layer
  bool pairs = false;     // two numbers in an unstated order
};

// A map between the last record and the finished network. Until the roads have their nodes, a road's
// shape is its whole line.
struct Draft {
  ReadOptions options;
  Messages messages;
  Facts facts;
  Network network;

  Interner ids;
  std::vector<NodeId> listed;     // the nodes that have records of their own, in order
  std::vector<NodeId> dead_ends;  // routes may not pass these
  std::string repeated_town;      // the message for when roads go by name

  Origins origins;
  std::vector<NumberColumn> columns;
  std::string road_fields;  // for messages
  std::string end_fields;
  bool by_vertices = false;  // some road has a line and no ids, so lines join where they share a point
  CoordinateKinds coordinates;

  struct DirectionFields {
    std::string name;
    bool one_way = false;   // there is a field whose blank means two-way
    bool letter_b = false;  // B for both, so F and T mean "from" and "to", not false and true
    std::string unclear;    // the message for the first value that is not understood
  } direction_fields;

  std::vector<std::string> remarks;  // on how the map was read

  [[nodiscard]] geo::Point point(NodeId node) const {
    return index(node) < network.points.size() ? network.points[index(node)] : geo::Point{};
  }
  void set_point(NodeId node, geo::Point point) {
    if (index(node) >= network.points.size()) network.points.resize(index(node) + 1);
    network.points[index(node)] = point;
  }
};

}  // namespace roadstar::formats
