#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/string_index.hpp"
#include "formats/mapping/number_column.hpp"
#include "formats/mapping/word_column.hpp"
#include "formats/text/input.hpp"
#include "map/roads/network.hpp"
#include "roadstar/atlas.hpp"
#include "roadstar/messages.hpp"

namespace roadstar::formats {

// A way from one road onto others, by their ids.
struct Turn {
  std::vector<std::string> roads;
  // A turn at a named node is one of the only turns there. Any other is banned.
  std::string node;
  std::optional<bool> starts_backward, ends_backward;
  double seconds = 0;
  std::string uses;
  std::string where;
};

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
  std::string length_unit;
  std::string short_length_unit;  // GMNS's, for such things as widths
  std::string speed_unit;
  std::map<std::string, std::string, std::less<>> geometries;  // by the id that roads give
  std::map<std::string, std::string> use_groups;  // the uses that a word such as "motor" stands for
  std::vector<Turn> turns;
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

// What a road's record says beside its numbers and its words.
struct RoadMarks {
  bool other_line = false;  // a river, a railway or the like
  bool roundabout = false;
  bool motorway = false;
};

// The levels of a line and of its ends; NaN where the record gives none.
struct Levels {
  float line = 0;
  float from = NAN;
  float to = NAN;
};

// The records as they were read, before anything is made of them. Until the roads have their nodes, a road's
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

  std::vector<WordColumn> word_columns;
  // These end with the last road, or point of a line, that has a value.
  std::vector<RoadMarks> marks;
  std::vector<Levels> levels;
  std::vector<float> heights;
  std::string unreadable_line;  // the message for the first
  struct {
    bool oneway = false;  // a field in which a blank means two-way
    bool openstreetmap = false;
    bool geofabrik = false;
    bool pgrouting = false;
  } signs;  // what the fields' names show

  std::vector<std::string> remarks;  // on what the readers took from the files

  [[nodiscard]] geo::Point point(NodeId node) const {
    return index(node) < network.points.size() ? network.points[index(node)] : geo::Point{};
  }
  void set_point(NodeId node, geo::Point point) {
    if (index(node) >= network.points.size()) network.points.resize(index(node) + 1);
    network.points[index(node)] = point;
  }
};

}  // namespace roadstar::formats
