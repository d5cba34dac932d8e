#include "osm/extract.hpp"

#include <filesystem>

#include "base/choice.hpp"
#include "osm/places.hpp"
#include "osm/signposts.hpp"
#include "osm/squares.hpp"

namespace roadstar::osm {
namespace {

constexpr Choice<FileFormat> kFormats[] = {{".pbf", FileFormat::pbf},
                                           {".osm", FileFormat::xml},
                                           {".osm.gz", FileFormat::xml},
                                           {".osm.bz2", FileFormat::xml}};

struct TooManyNodes {};

std::optional<Restriction> restriction_of(RestrictionKind kind, std::span<const Member> members) {
  Restriction restriction{std::move(kind)};
  for (const auto& [type, id, role] : members) {
    if (type == ElementType::node && role == "via") restriction.via_node = id;
    if (type != ElementType::way) continue;
    if (role == "from") restriction.from.push_back(id);
    if (role == "via") restriction.via_ways.push_back(id);
    if (role == "to") restriction.to.push_back(id);
  }
  if (!restriction.via_node && restriction.via_ways.empty()) return std::nullopt;
  return restriction;
}

// Gathers an Extract from elements in any order. Of elements with one id, the first counts.
class Collector {
 public:
  Collector(std::span<const std::string> paths, const Rules& rules, unsigned threads,
            const Messages& messages)
      : paths_(paths), rules_(rules), threads_(threads), messages_(messages) {
    extract_.texts.add("");
  }

  Extract read_once(std::size_t most_nodes) && {
    most_blind_ = most_nodes;
    read("reading the map", true, true);
    return std::move(extract_);
  }

  Extract read_twice() && {
    read("reading the ways", false, true);

    read("reading the nodes", true, false);
    return std::move(extract_);
  }

 private:
  void read(std::string_view job, bool nodes, bool ways) {
    const Handlers handlers{
        .nodes_wanted = nodes,
        .ways_wanted = ways,
        .node = [&](OsmId id, Coordinate at, const Tags& tags) { add_node(id, at, tags); },
        .way = [&](OsmId id, std::span<const OsmId> refs, const Tags& tags) { add_way(id, refs, tags); },
        .relation = [&](std::span<const Member> members, const Tags& tags) { add_relation(members, tags); },
        .progress = [&](double done) { messages_.progress(job, done); }};
    for (const std::string& path : paths_) {
      const auto format = format_of(path);
      if (!format) read_overpass_answer(path, handlers);
      if (format == FileFormat::pbf) read_pbf(path, threads_, handlers);
      if (format == FileFormat::xml) read_xml(path, handlers);
    }
    if (ways) add_squares();
    extract_.node_ids.catch_up();
    extract_.way_ids.catch_up();
  }

  std::uint32_t number_of(OsmId id) {
    const std::uint32_t node = extract_.node_ids.add(id);
    if (node == extract_.coordinates.size()) extract_.coordinates.emplace_back();
    return node;
  }

  void add_node(OsmId id, Coordinate coordinate, const Tags& tags) {
    if (!most_blind_) extract_.node_ids.catch_up();
    const std::uint32_t node = most_blind_ ? number_of(id) : extract_.node_ids.find(id);
    if (most_blind_ && node >= *most_blind_) throw TooManyNodes{};
    if (node != kNone && !extract_.coordinates[node].known()) extract_.coordinates[node] = coordinate;
    if (tags.empty()) return;
    const NodeUse use = node == kNone ? NodeUse{} : rules_.node(tags);
    if (use != NodeUse{}) extract_.node_uses.emplace(node, use);
    if (node != kNone && (use.timed || tags["highway"] == "motorway_junction"))
      post_node(extract_, node, tags, rules_);
    auto town = town_of(tags, coordinate.point());
    if (town && town_ids_.add(id) == extract_.towns.size()) extract_.towns.push_back(std::move(*town));
  }

  void add_way(OsmId id, std::span<const OsmId> nodes, const Tags& tags) {
    const auto use = rules_.way(tags);
    if (!use && !is_street(tags)) return squares_.offer_way(id, nodes, tags);
    if (nodes.size() < 2 || extract_.way_ids.add(id) < extract_.ways.size()) return;
    if (extract_.way_nodes.size() + nodes.size() > kMostItems) {
      fail("the roads have more than {} points; cut the map down with `osmium extract`", kMostItems);
    }
    const auto first = static_cast<std::uint32_t>(extract_.way_nodes.size());
    extract_.node_ids.add_all(nodes, extract_.way_nodes);
    extract_.coordinates.resize(extract_.node_ids.size());
    const auto number = [&](std::string_view text) {
      return text.empty() ? 0 : extract_.texts.add(text).first;
    };
    extract_.ways.push_back({use, number(tags["name"]), number(tags["ref"]), number(other_names(tags)), first,
                             static_cast<std::uint32_t>(extract_.way_nodes.size())});
    if (use) post_way(extract_, extract_.way_ids.size() - 1, tags, rules_);
  }

  void add_squares() {
    std::exchange(squares_, {}).for_each_edge([&](OsmId id, std::span<const OsmId> nodes, const Tags& tags) {
      add_way(id, nodes, tags);
    });
  }

  void add_relation(std::span<const Member> members, const Tags& tags) {
    squares_.offer_relation(members, tags);
    auto kind = RestrictionKind::of(tags, rules_.profile(), rules_.date());
    if (!kind) return;
    if (auto restriction = restriction_of(std::move(*kind), members))
      extract_.restrictions.push_back(std::move(*restriction));
  }

  std::span<const std::string> paths_;
  const Rules& rules_;
  unsigned threads_;
  const Messages& messages_;

  Extract extract_;
  Squares squares_{rules_};
  IdTable town_ids_;
  std::optional<std::size_t> most_blind_;  // set when there is one pass
};

}  // namespace

std::optional<FileFormat> format_of(const std::string& path) {
  const std::string name = lowercase(path);
  for (const auto& [ending, format] : kFormats) {
    if (name.ends_with(ending)) return format;
  }
  return std::nullopt;
}

Extract read_extract(std::span<const std::string> paths, const Rules& rules, unsigned threads,
                     const Messages& messages) {
  const bool can_reread = std::ranges::all_of(
      paths, [](const std::string& path) { return std::filesystem::is_regular_file(path); });
  try {
    return Collector(paths, rules, threads, messages).read_once(can_reread ? kMostNodesReadBlind : SIZE_MAX);
  } catch (const TooManyNodes&) {
    return Collector(paths, rules, threads, messages).read_twice();
  }
}

}  // namespace roadstar::osm
