#pragma once

#include <unordered_map>

#include "base/string_index.hpp"
#include "map/roads/network.hpp"
#include "osm/id_table.hpp"
#include "osm/restriction_kind.hpp"
#include "osm/rules.hpp"
#include "roadstar/messages.hpp"

namespace roadstar::osm {

// A way that the traveller may use, or a named street that is kept only as a place.
struct Way {
  std::optional<WayUse> use;
  std::uint32_t name;  // in Extract::texts, as are the next two
  std::uint32_t ref;
  std::uint32_t aliases;  // joined by ';'
  std::uint32_t first;    // its part of Extract::way_nodes
  std::uint32_t end;
};

struct Restriction {
  RestrictionKind kind;
  std::vector<OsmId> from;
  std::optional<OsmId> via_node;
  std::vector<OsmId> via_ways;
  std::vector<OsmId> to;
};

// A text for Signposts.
struct Post {
  Signposts::Kind kind;
  bool backward;
  std::uint32_t text;  // in Extract::texts
};

struct Town {
  Place place;
  bool is_district;  // a part of a larger town
};

// What the import needs of the files. Nodes and ways go by their numbers in the two id tables.
struct Extract {
  IdTable node_ids;
  std::vector<Coordinate> coordinates;                   // unknown where the file lacks the node
  std::unordered_map<std::uint32_t, NodeUse> node_uses;  // only those that are not plain

  IdTable way_ids;
  std::vector<Way> ways;
  std::vector<std::uint32_t> way_nodes;
  Interner texts;  // the first is empty

  std::vector<std::pair<std::uint32_t, Post>> way_posts;
  std::multimap<std::uint32_t, Post> node_posts;

  std::vector<Restriction> restrictions;
  std::vector<Town> towns;

  [[nodiscard]] std::span<const std::uint32_t> nodes_of(const Way& way) const {
    return std::span(way_nodes).subspan(way.first, way.end - way.first);
  }
};

enum class FileFormat { pbf, xml };

// By the file's name.
std::optional<FileFormat> format_of(const std::string& path);

// Up to this many nodes are kept before it is known which the ways use. Larger files are read twice, the
// ways first, so that memory follows the roads.
inline constexpr std::size_t kMostNodesReadBlind = 500'000;

Extract read_extract(std::span<const std::string> paths, const Rules& rules, unsigned threads,
                     const Messages& messages);

}  // namespace roadstar::osm
