#include "osm/signposts.hpp"

#include "osm/stages.hpp"
#include "osm/way_kinds.hpp"

namespace roadstar::osm {
namespace {

using Kind = Signposts::Kind;

struct PostedKey {
  Kind kind;
  std::string_view plain;
  std::array<std::string_view, 2> directed;
};

// Of keys of one kind, the first counts.
constexpr PostedKey kPostedKeys[] = {
    {Kind::exit_number, "junction:ref"},
    {Kind::destinations, "destination", {"destination:forward", "destination:backward"}},
    {Kind::destinations, "destination:street", {"destination:street:forward", "destination:street:backward"}},
    {Kind::destination_refs, "destination:ref", {"destination:ref:forward", "destination:ref:backward"}},
    {Kind::lanes, "turn:lanes", {"turn:lanes:forward", "turn:lanes:backward"}}};

bool may_have_posts(const Tags& tags) {
  return std::ranges::any_of(tags, [](const Tags::Tag& tag) {
    return tag.key.starts_with("turn:") || tag.key.starts_with("destination") || tag.key == "junction:ref";
  });
}

class Poster {
 public:
  Poster(const Extract& extract, const Streets& streets) : extract_(extract), streets_(streets) {}

  void add_ways() {
    for (const auto& [way, post] : extract_.way_posts) {
      for (auto [road, end] = streets_.way_roads[way]; road < end; ++road)
        add(DirectedRoad::of(RoadId{road}, post.backward), post.kind, extract_.texts[post.text]);
    }
  }

  // A gate's hours belong to the roads that lead to it, and an exit's sign to its ramp.
  void add_nodes() {
    std::vector<bool> posted(extract_.node_ids.size());
    for (const auto& [point, post] : extract_.node_posts) posted[point] = true;
    for (DirectedRoad p; !extract_.node_posts.empty() && p.code < streets_.directed_road_count(); ++p.code) {
      const std::uint32_t point = streets_.points[index(streets_.tail(p))];
      if (!posted[point]) continue;
      for (const auto& [node, post] : std::ranges::subrange(extract_.node_posts.lower_bound(point),
                                                            extract_.node_posts.upper_bound(point))) {
        if (post.kind == Kind::timed_rule)
          add(p.reversed(), post.kind, extract_.texts[post.text]);
        else if (streets_.road(p).has(Road::kRamp))
          add(p, post.kind, extract_.texts[post.text]);
      }
    }
  }

  void add_restrictions() {
    for (const Restriction& restriction : extract_.restrictions) {
      if (restriction.kind.timed_rule.empty()) continue;
      for (const auto& approach : approaches_of(extract_, streets_, restriction))
        add(approach.front(), Kind::timed_rule, restriction.kind.timed_rule);
    }
  }

  void give_to(Network& network) {
    std::ranges::stable_sort(posts_, {}, &Entry::first);
    std::vector<Signposts::Key> keys;
    StringsBuilder texts;
    for (const auto& [key, text] : posts_) {
      keys.push_back(key);
      texts.push_back(text);
      network.roads[index(key.directed_road.road())].flags |= Road::kSignposted;
    }
    network.signposts = {std::move(keys), std::move(texts).finish()};
  }

 private:
  using Entry = std::pair<Signposts::Key, std::string_view>;

  void add(DirectedRoad directed_road, Kind kind, std::string_view text) {
    if (streets_.open(directed_road)) posts_.push_back({{directed_road, kind}, text});
  }

  const Extract& extract_;
  const Streets& streets_;
  std::vector<Entry> posts_;
};

}  // namespace

void post_way(Extract& extract, std::uint32_t way, const Tags& tags, const Rules& rules) {
  const WayUse& use = *extract.ways[way].use;
  // Lanes and destinations are signed for drivers.
  const bool signposted = rules.profile().has_motor() && may_have_posts(tags);
  for (const bool backward : {false, true}) {
    const auto post = [&](Kind kind, std::string_view text) {
      if (!text.empty()) extract.way_posts.push_back({way, {kind, backward, extract.texts.add(text).first}});
    };
    if (use.timed) {
      for (const std::string& rule : rules.timed_rules(tags, backward)) post(Kind::timed_rule, rule);
    }
    for (const PostedKey& key : std::span(kPostedKeys).first(signposted ? std::size(kPostedKeys) : 0)) {
      post(key.kind, tags[key.directed[backward]]);
      // On a two-way road, a plain key does not say which direction it is for.
      if (use.access[!backward] == Access::closed) post(key.kind, tags[key.plain]);
    }
  }
}

void post_node(Extract& extract, std::uint32_t node, const Tags& tags, const Rules& rules) {
  const auto post = [&](Kind kind, std::string_view text) {
    if (!text.empty()) extract.node_posts.insert({node, {kind, false, extract.texts.add(text).first}});
  };
  if (tags["highway"] == "motorway_junction") {
    post(Kind::exit_number, tags["ref"]);
    post(Kind::destinations, tags["exit_to"]);
    post(Kind::destinations, tags["name"]);
  } else if (!is_crossing(tags)) {
    for (const std::string& rule : rules.timed_rules(tags, false)) post(Kind::timed_rule, rule);
  }
}

void add_signposts(const Extract& extract, const Streets& streets, Network& network) {
  Poster poster(extract, streets);
  poster.add_ways();
  poster.add_nodes();
  poster.add_restrictions();
  poster.give_to(network);
}

}  // namespace roadstar::osm
